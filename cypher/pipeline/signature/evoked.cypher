// For each argument, those of these concepts that it evokes, in which sentence, whether it names them, and by what other word.
// "Death penalty" does not name death.
// :param uid => "example"
// :param concepts => ["hunting"]
MATCH (argument:PsvArgument {psv_issue: $uid})
WITH argument ORDER BY argument.psv_position
RETURN COLLECT {
  MATCH (argument)-[evokes:EVOKES]->(concept WHERE concept.name IN $concepts)
  RETURN [concept.name, evokes.sentence, coalesce(evokes.via <> 'path' AND evokes.psv_role <> 'part', false), evokes.joined]
} AS evoked
