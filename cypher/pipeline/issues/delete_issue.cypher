// Delete a draft whose arguments are gone, with its record and its points.
// :param uid => "example"
MATCH (issue:PsvIssue {uid: $uid})
WHERE NOT issue:Issue
CALL (issue) {
  MATCH (issue)-[:HAS_POINT]->(point)
  DETACH DELETE point
}
CALL () {
  MATCH (record:PsvRecord {psv_issue: $uid})
  DELETE record
}
DETACH DELETE issue
RETURN count(*) AS deleted
