// Make these concepts the issue's signature, in place of any that it had.
// :param uid => "example"
// :param perspectives => [{"name": "hunting", "rank": 1, "reason": "shared", "score": 0.5, "subject": true}]
MATCH (issue:PsvIssue {uid: $uid})
CALL (issue) {
  MATCH (issue)-[old:HAS_PERSPECTIVE]->()
  DELETE old
}
UNWIND $perspectives AS row
MERGE (concept:PsvConcept {name: row.name})
  ON CREATE SET concept:Concept, concept.source = 'text'
CREATE (issue)-[:HAS_PERSPECTIVE {rank: row.rank, reason: row.reason, score: row.score, subject: row.subject}]->(concept)
RETURN count(*) AS stored
