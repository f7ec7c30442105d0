// Delete a draft whose arguments are gone, with its points.
// :param uid => "example"
MATCH (issue:PsvIssue {uid: $uid})
WHERE NOT issue:Issue
CALL (issue) {
  MATCH (issue)-[:HAS_POINT]->(point)
  DETACH DELETE point
}
DETACH DELETE issue
RETURN count(*) AS deleted
