// The common ground of two groups
// Of the people who take a stance on the concept (speakers), `count` take this one.
// :param issue => "demo"
// :param group => "Hunters"
// :param other => "Environmentalists"
MATCH (:Issue {name: $issue})<-[:STAKE_IN]-(group:Stakeholder {name: $group}),
      (group)-[pair:AGREES_WITH]-(other:Stakeholder {name: $other}),
      (group)-[ours:FAVORS|OPPOSES]->(concept:Concept)<-[theirs:FAVORS|OPPOSES]-(other)
WHERE concept.name IN pair.concepts
RETURN concept.name AS concept, CASE type(ours) WHEN 'FAVORS' THEN 'for' ELSE 'against' END AS stance,
       ours.count AS group_count, ours.speakers AS group_speakers,
       theirs.count AS other_count, theirs.speakers AS other_speakers, group.inferred AS inferred
ORDER BY group_count + other_count DESC, concept
