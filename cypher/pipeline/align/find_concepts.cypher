// Which of these names ConceptNet has.
// :param names => ["hunting", "trophy hunting"]
UNWIND $names AS name
MATCH (concept:PsvConcept {name: name})
WHERE concept.source = 'conceptnet'
RETURN concept.name AS name
