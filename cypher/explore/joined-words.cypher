// The other words that are counted as a concept, and why
// Each is close to it in meaning, and a short path through ConceptNet leads from the one to the other.
// :param issue => "demo"
MATCH (issue:Issue {name: $issue})-[perspective:HAS_PERSPECTIVE]->(concept:Concept)
MATCH (issue)<-[:ON]-(argument:Argument)-[evokes:EVOKES WHERE evokes.joined IS NOT NULL]->(concept)
WITH perspective, concept, evokes.joined AS word, evokes.triples AS because, count(argument) AS arguments
RETURN concept.name AS concept, word, arguments, because
ORDER BY perspective.rank, arguments DESC, word
