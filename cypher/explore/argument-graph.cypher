// The concepts that an argument evokes and the edges between them, as a graph
// :param issue => "demo"
// :param argument => "1"
MATCH (:Issue {name: $issue})<-[:ON]-(argument:Argument {id: $argument})-[evokes:EVOKES]->(concept:Concept)
RETURN argument, evokes, concept,
       COLLECT {
         MATCH (argument)-[:EVOKES]->(other:Concept), (concept)-[edge]->(other)
         RETURN edge
       } AS edges
ORDER BY concept.name
