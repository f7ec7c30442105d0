// Add the edges between the arguments of a backup.
// :param uid => "example"
// :param arguments => [{"id": "1", "counters": [["2", {"rank": 1}]], "copy_of": ["2"]}]
UNWIND $arguments AS row
MATCH (argument:PsvArgument {psv_issue: $uid, id: row.id})
CALL (argument, row) {
  UNWIND row.counters AS edge
  MATCH (other:PsvArgument {psv_issue: $uid, id: edge[0]})
  CREATE (argument)-[counters:COUNTERS]->(other)
  SET counters = edge[1]
}
CALL (argument, row) {
  UNWIND row.copy_of AS id
  MATCH (other:PsvArgument {psv_issue: $uid, id: id})
  CREATE (argument)-[:COPY_OF]->(other)
}
RETURN count(*) AS linked
