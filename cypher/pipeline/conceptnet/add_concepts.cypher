// Add ConceptNet's concepts, and claim those that were so far known only from a text
// :param names => ["poaching", "crime"]
UNWIND $names AS name
MERGE (concept:PsvConcept {name: name})
ON CREATE SET concept:Concept, concept.source = 'conceptnet'
WITH concept WHERE concept.source <> 'conceptnet'
SET concept.source = 'conceptnet'
