// Take an issue out of its survey. Without its fingerprint, a later run can put it back.
// :param name => "example"
MATCH (issue:PsvIssue:Issue {name: $name})
REMOVE issue.part_of, issue.position, issue.fingerprint, issue.psv_to_come
WITH issue
CALL (issue) {
  MATCH (issue)-[:HAS_POINT]->()-[link:SAME_AS]-()
  DELETE link
}
RETURN count(issue) AS detached
