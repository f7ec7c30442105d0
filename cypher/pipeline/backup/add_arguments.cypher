// Add arguments from a backup to a draft, with their edges to concepts.
// :param uid => "example"
// :param arguments => [{"argument": {"id": "2", "psv_issue": "example"}, "on": {"persuasiveness": 3}, "evokes": [["hunting", {"via": "mention"}]], "stances": [["hunting", {"value": -1}]]}]
MATCH (issue:PsvIssue {uid: $uid})
UNWIND $arguments AS row
CREATE (argument:PsvArgument)-[on:ON]->(issue)
SET argument = row.argument, on = row.on
WITH argument, row
CALL (argument, row) {
  UNWIND row.evokes AS edge
  MATCH (concept:PsvConcept {name: edge[0]})
  CREATE (argument)-[evokes:EVOKES]->(concept)
  SET evokes = edge[1]
}
CALL (argument, row) {
  UNWIND row.stances AS edge
  MATCH (concept:PsvConcept {name: edge[0]})
  CREATE (argument)-[stance:STANCE]->(concept)
  SET stance = edge[1]
}
RETURN count(*) AS added
