// Give a finished draft and its nodes their public labels.
// :param uid => "example"
MATCH (issue:PsvIssue {uid: $uid})
SET issue:Issue
WITH issue
CALL (issue) {
  MATCH (issue)-[:HAS_POINT]->(point)
  SET point:Point
}
MATCH (argument:PsvArgument {psv_issue: $uid})
SET argument:Argument
RETURN count(argument) AS published
