// Tie a draft's arguments to concepts, as a backup has it. Each row has an id and a list of edges.
// :param uid => "example"
// :param arguments => [["2", [["hunting", {"via": "mention"}]]]]
UNWIND $arguments AS row
MATCH (argument:PsvArgument {psv_issue: $uid, id: row[0]})
UNWIND row[1] AS edge
MATCH (concept:PsvConcept {name: edge[0]})
CREATE (argument)-[evokes:EVOKES]->(concept)
SET evokes = edge[1]
RETURN count(*) AS added
