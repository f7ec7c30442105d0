// An issue with its record and its arguments, in the order of their file. Those of the `known` issue are left out.
// :param uid => "example"
// :param known => ""
MATCH (issue:PsvIssue {uid: $uid})
OPTIONAL MATCH (record:PsvRecord {psv_issue: issue.uid})
RETURN properties(issue) AS issue, properties(record) AS record,
       COLLECT {
         MATCH (argument:PsvArgument {psv_issue: issue.uid})
         WHERE $uid <> $known
         RETURN properties(argument) ORDER BY argument.psv_position
       } AS arguments
