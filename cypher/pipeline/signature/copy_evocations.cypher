// Let the arguments that evoke any of the `sources` evoke the concept `name` too, in their plainest way.
// An edge that is there only because the user `renamed` or merged them is marked, so that an undo can delete it.
// :param uid => "example"
// :param sources => ["hunting"]
// :param name => "food"
// :param renamed => null
MERGE (concept:PsvConcept {name: $name})
  ON CREATE SET concept:Concept, concept.source = 'text'
WITH concept
MATCH (argument:PsvArgument {psv_issue: $uid})-[source:EVOKES]->(other WHERE other.name IN $sources)
WITH argument, concept, source ORDER BY source.via <> 'mention', source.via = 'path', source.psv_role = 'part', other.name
WITH argument, concept, collect(properties(source))[0] AS how
MERGE (argument)-[evokes:EVOKES]->(concept)
  ON CREATE SET evokes = how, evokes.psv_renamed = $renamed
RETURN count(*) AS evoking
