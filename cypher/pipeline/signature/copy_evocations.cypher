// Let the arguments that evoke any of the `sources` evoke the concept `name` too, in their plainest way.
// :param uid => "example"
// :param ids => ["1"]
// :param sources => ["hunting"]
// :param name => "food"
MERGE (concept:PsvConcept {name: $name})
  ON CREATE SET concept:Concept, concept.source = 'text'
WITH concept
UNWIND $ids AS id
MATCH (argument:PsvArgument {psv_issue: $uid, id: id})-[source:EVOKES]->(other)
WHERE other.name IN $sources OR other = concept
WITH argument, concept, source ORDER BY source.via <> 'mention', source.via = 'path', source.psv_role = 'part', other.name
WITH argument, concept, collect(properties(source))[0] AS how
MERGE (argument)-[evokes:EVOKES]->(concept)
SET evokes = how
RETURN count(*) AS evoking
