// Which groups agree, clash and differ, by their texts, ticks and votes, as a graph
// :param issue => "demo"
MATCH (group:Stakeholder)-[:STAKE_IN]->(:Issue {name: $issue})
OPTIONAL MATCH (group)-[edge:AGREES_WITH|DISAGREES_WITH|DIFFERS_FROM|VOTES_WITH]->(other:Stakeholder)
RETURN group, edge, other
ORDER BY group.name, other.name, type(edge)
