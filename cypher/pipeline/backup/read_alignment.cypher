// The concepts that each argument of an issue evokes, and the broader concepts of those that came from its texts.
// :param uid => "example"
RETURN COLLECT {
         MATCH (argument:PsvArgument {psv_issue: $uid})
         RETURN COLLECT {
           MATCH (argument)-[edge:EVOKES WHERE edge.psv_renamed IS NULL]->(concept)
           RETURN [concept.name, properties(edge)] ORDER BY concept.name
         } ORDER BY argument.psv_position
       } AS evokes,
       COLLECT {
         MATCH (:PsvArgument {psv_issue: $uid})-[:EVOKES]->(concept {source: 'text'})-[:REFINES]->(broader)
         WITH concept, collect(DISTINCT broader.name) AS names
         RETURN [concept.name, names]
       } AS refines
