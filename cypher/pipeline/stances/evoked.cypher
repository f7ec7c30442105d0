// For the baseline: the concepts that each argument evokes, each with the number of the sentence that does.
// :param uid => "example"
// :param ids => ["1"]
UNWIND $ids AS id
MATCH (argument:PsvArgument {psv_issue: $uid, id: id})
RETURN id, COLLECT { MATCH (argument)-[evokes:EVOKES]->(concept) RETURN [concept.name, evokes.sentence] } AS evoked
