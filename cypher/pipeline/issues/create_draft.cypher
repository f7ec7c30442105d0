// Open a draft of an issue. It gets its public label only when the run is complete.
// :param uid => "example"
// :param name => "example"
// :param question => "Should hunting be banned?"
// :param columns => ["party"]
// :param notes => []
// :param poll => null
// :param code => ""
CREATE (issue:PsvIssue {uid: $uid, name: $name, question: $question, columns: $columns, notes: $notes, poll: $poll,
                        psv_stance_code: $code})
RETURN issue.uid AS uid
