// What two groups dispute, with the people for and against in each
// :param issue => "demo"
// :param group => "Hunters"
// :param other => "Environmentalists"
MATCH (issue:Issue {name: $issue})<-[:STAKE_IN]-(first:Stakeholder {name: $group}),
      (first)-[pair:DISAGREES_WITH]-(second:Stakeholder {name: $other})
UNWIND pair.concepts AS concept
UNWIND [first, second] AS group
MATCH (group)-[:VOICES]->(argument:Argument)-[stance:STANCE]->(:Concept {name: concept}), (argument)-[on:ON]->()
WHERE on.voice IS NOT NULL
WITH concept, group, on.voice AS person,
     sign(sum(CASE WHEN stance.counted THEN stance.value ELSE 0 END)) AS value
RETURN concept, group.name AS group, group.inferred AS inferred,
       count(CASE value WHEN 1 THEN 1 END) AS for, count(CASE value WHEN -1 THEN 1 END) AS against, count(*) AS people
ORDER BY concept, group
