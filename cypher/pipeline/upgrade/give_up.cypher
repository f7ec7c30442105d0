// Stop trying to upgrade an issue.
// :param uid => "example"
MATCH (issue:PsvOld {uid: $uid})
REMOVE issue:PsvOld
RETURN count(issue) AS left
