// Tie a concept that the user chose to the arguments that mention it, unless alignment has done so.
// :param uid => "example"
// :param concept => "hunting"
// :param mentions => [{"argument": "1", "sentence": 0, "written": "Hunting"}]
MERGE (concept:PsvConcept {name: $concept})
  ON CREATE SET concept:Concept, concept.source = 'text'
WITH concept
UNWIND $mentions AS mention
MATCH (argument:PsvArgument {psv_issue: $uid, id: mention.argument})
MERGE (argument)-[evokes:EVOKES]->(concept)
WITH evokes, mention
WHERE coalesce(evokes.via, '') <> 'mention'
SET evokes = {via: 'mention', sentence: mention.sentence, written: mention.written}
RETURN count(evokes) AS added
