// An issue's signature, and the broader concepts of the phrases that its arguments evoke.
// :param uid => "example"
RETURN COLLECT {
         MATCH (:PsvIssue {uid: $uid})-[edge:HAS_PERSPECTIVE]->(concept)
         RETURN [concept.name, properties(edge)] ORDER BY edge.rank
       } AS perspectives,
       COLLECT {
         MATCH (:PsvArgument {psv_issue: $uid})-[:EVOKES]->(concept {source: 'text'})-[:REFINES]->(broader)
         WITH concept, collect(DISTINCT broader.name) AS names
         RETURN [concept.name, names]
       } AS refines
