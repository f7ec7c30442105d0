// For each argument, those of these concepts that it evokes, with the fields of an `Evocation`.
// "Death penalty" does not name death.
// :param uid => "example"
// :param concepts => ["hunting"]
MATCH (argument:PsvArgument {psv_issue: $uid})
WITH argument ORDER BY argument.psv_position
RETURN COLLECT {
  MATCH (argument)-[evokes:EVOKES]->(concept WHERE concept.name IN $concepts)
  RETURN [concept.name, evokes.sentence, coalesce(evokes.via <> 'path' AND evokes.psv_role <> 'part', false),
          evokes.joined, evokes.via, evokes.written, evokes.triples]
} AS evoked
