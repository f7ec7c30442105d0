// Make these concepts a draft's signature. Each is a name and the properties of its edge.
// :param uid => "example"
// :param perspectives => [["hunting", {"rank": 1, "reason": "shared", "score": 0.5, "subject": true, "usual_favor": 0.5}]]
MATCH (issue:PsvIssue {uid: $uid})
UNWIND $perspectives AS row
MERGE (concept:PsvConcept {name: row[0]})
  ON CREATE SET concept:Concept, concept.source = 'text'
CREATE (issue)-[edge:HAS_PERSPECTIVE]->(concept)
SET edge = row[1]
RETURN count(*) AS stored
