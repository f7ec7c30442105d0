// Why an argument evokes a concept
// Either its words name the concept, or a ConceptNet path between two of its concepts passes through it.
// :param issue => "demo"
// :param argument => "1"
// :param concept => "hunting"
MATCH (:Issue {name: $issue})<-[:ON]-(argument:Argument {id: $argument})-[evokes:EVOKES]->(:Concept {name: $concept})
RETURN evokes.via AS via, evokes.written AS written, evokes.triples AS triples, argument.text AS text
