// What each group is for and against, as a graph
// :param issue => "demo"
MATCH (:Issue {name: $issue})<-[:STAKE_IN]-(group:Stakeholder)-[edge:FAVORS|OPPOSES]->(concept:Concept)
RETURN group, edge, concept
ORDER BY group.name, concept.name
