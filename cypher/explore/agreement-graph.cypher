// Which groups agree and which clash, as a graph
// :param issue => "demo"
MATCH (group:Stakeholder)-[:STAKE_IN]->(:Issue {name: $issue})
OPTIONAL MATCH (group)-[edge:AGREES_WITH|DISAGREES_WITH]->(other:Stakeholder)
RETURN group, edge, other
ORDER BY group.name, other.name, type(edge)
