// What one group is for and against
// Of the people who take a stance on the concept (speakers), `count` take this one.
// :param issue => "demo"
// :param group => "Hunters"
MATCH (:Issue {name: $issue})<-[:STAKE_IN]-(group:Stakeholder {name: $group})-[edge:FAVORS|OPPOSES]->(concept:Concept)
RETURN concept.name AS concept, CASE type(edge) WHEN 'FAVORS' THEN 'for' ELSE 'against' END AS stance,
       edge.count AS count, edge.speakers AS speakers, group.people AS people, group.inferred AS inferred
ORDER BY count DESC, concept
