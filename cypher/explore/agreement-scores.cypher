// Agreement scores between groups and within each
// Disagreement counts one side's silence as half a clash. `net` does not.
// :param issue => "demo"
MATCH (:Issue {name: $issue})<-[:STAKE_IN]-(group:Stakeholder)-[scores:COMPARED_WITH]->(other:Stakeholder)
RETURN group.name AS group, other.name AS other, group.inferred AS inferred, scores.agreement AS agreement,
       scores.orthogonality AS orthogonality, scores.disagreement AS disagreement, scores.net AS net
ORDER BY net DESC, group, other
