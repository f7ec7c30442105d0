// An issue's arguments in the order of their file, with their stances and their links to the signature.
// :param uid => "example"
MATCH (:PsvIssue {uid: $uid})-[:HAS_PERSPECTIVE]->(perspective)
WITH collect(perspective) AS signature
MATCH (argument:PsvArgument {psv_issue: $uid})
WITH argument, signature ORDER BY argument.psv_position
CALL (argument) {
  MATCH (argument)-[stance:STANCE]->(concept)
  RETURN collect(concept.name) AS concepts, collect(stance.against) AS against,
         collect(stance.neutral) AS neutral, collect(stance.for) AS favor,
         collect(CASE WHEN stance.quote IS NOT NULL THEN [concept.name, stance.quote, stance.counted] END) AS quotes,
         collect(CASE WHEN stance.model_value IS NOT NULL THEN [concept.name, stance.model_value] END) AS model_values
}
RETURN properties(argument) AS argument, concepts, against, neutral, favor, quotes, model_values,
       COLLECT { MATCH (argument)-[:COPY_OF]->(original) RETURN original.psv_position } AS copy_of,
       COLLECT {
         MATCH (argument)-[evokes:EVOKES]->(concept) WHERE concept IN signature
         RETURN [concept.name, evokes.via, evokes.written, evokes.triples]
       } AS links
