// Take the public labels from an issue and its nodes, so that it vanishes at once and can be deleted in batches.
// :param name => "example"
MATCH (issue:PsvIssue:Issue {name: $name})
REMOVE issue:Issue
WITH issue
CALL (issue) {
  MATCH (issue)-[:HAS_POINT]->(point)
  REMOVE point:Point
}
MATCH (argument:PsvArgument {psv_issue: issue.uid})
REMOVE argument:Argument
RETURN count(argument) AS withdrawn
