// The groups of an issue, largest first
// :param issue => "demo"
MATCH (group:Stakeholder)-[:STAKE_IN]->(:Issue {name: $issue})
RETURN group.name AS group, group.inferred AS inferred, group.people AS people, group.arguments AS arguments
ORDER BY people DESC, group
