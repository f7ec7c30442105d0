// Tie an issue's points to the same points of the other questions of its survey, in the place of earlier ties.
// Either issue may list the pair in `psv_same`, as two ids with a space between them and its own first.
// :param uid => "example"
MATCH (own:PsvIssue {uid: $uid})-[:HAS_POINT]->(point)
CALL (point) {
  MATCH (point)-[old:SAME_AS]-()
  DELETE old
}
MATCH (other:PsvIssue:Issue {part_of: own.part_of})-[:HAS_POINT]->(same)
WHERE other <> own AND any(a IN point.psv_parts WHERE any(b IN same.psv_parts WHERE
  a + ' ' + b IN own.psv_same OR b + ' ' + a IN other.psv_same))
CREATE (point)-[:SAME_AS]->(same)
RETURN count(*) AS added
