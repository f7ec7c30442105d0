// Store an issue's points and what they are about, and delete its other points. They are public once the issue is.
// :param uid => "example"
// :param points => [{"node": {"id": "p3fa91c", "text": "Hunting feeds families", "kind": "claim", "psv_parts": ["p3fa91c"]}, "edge": {"rank": 1, "source": "found", "rare": false}, "about": ["hunting"]}]
MATCH (issue:PsvIssue {uid: $uid})
CALL (issue) {
  MATCH (issue)-[:HAS_POINT]->(old WHERE NOT old.id IN [row IN $points | row.node.id])
  DETACH DELETE old
}
CALL (issue) {
  MATCH (issue)-[:HAS_POINT]->()-[tie:ABOUT|REBUTS|UNDER]->()
  DELETE tie
}
UNWIND $points AS row
MERGE (issue)-[edge:HAS_POINT]->(point:PsvPoint {psv_issue: $uid, id: row.node.id})
SET edge = row.edge, point += row.node
FOREACH (_ IN CASE WHEN issue:Issue THEN [1] ELSE [] END | SET point:Point)
WITH point, row
UNWIND row.about AS name
MATCH (concept:PsvConcept {name: name})
CREATE (point)-[:ABOUT]->(concept)
RETURN count(*) AS tied
