// Make these concepts an issue's signature, in the place of any that it had. Each is a name and its edge's properties.
// :param uid => "example"
// :param perspectives => [["hunting", {"rank": 1, "reason": "shared", "score": 0.5, "subject": true, "usual_favor": 0.5}]]
MATCH (issue:PsvIssue {uid: $uid})
CALL (issue) {
  MATCH (issue)-[old:HAS_PERSPECTIVE]->()
  DELETE old
}
UNWIND $perspectives AS row
MERGE (concept:PsvConcept {name: row[0]})
  ON CREATE SET concept:Concept, concept.source = 'text'
CREATE (issue)-[edge:HAS_PERSPECTIVE]->(concept)
SET edge = row[1]
RETURN count(*) AS stored
