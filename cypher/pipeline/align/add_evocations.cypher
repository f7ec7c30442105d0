// Tie arguments to the concepts that they evoke. `how` holds the properties of each new edge.
// :param uid => "example"
// :param arguments => [{"id": "1", "evokes": [{"concept": "hunting", "how": {"via": "mention", "sentence": 0, "written": "Hunting"}}]}]
UNWIND $arguments AS row
MATCH (argument:PsvArgument {psv_issue: $uid, id: row.id})
UNWIND row.evokes AS evocation
MATCH (concept:PsvConcept {name: evocation.concept})
CREATE (argument)-[evokes:EVOKES]->(concept)
SET evokes = evocation.how
RETURN count(evokes) AS added
