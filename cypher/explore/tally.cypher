// How many people in each group are for and against a concept
// A voice counts once, by the sign of the sum of its counted stances. An answer that no model read has no voice.
// :param issue => "demo"
// :param concept => "hunting"
MATCH (issue:Issue {name: $issue})<-[:STAKE_IN]-(group:Stakeholder)-[:VOICES]->(argument:Argument),
      ()<-[on:ON]-(argument)-[stance:STANCE]->(:Concept {name: $concept})
WHERE on.voice IS NOT NULL
WITH group, on.voice AS person,
     sign(sum(CASE WHEN stance.counted THEN stance.value ELSE 0 END)) AS value
RETURN group.name AS group, group.inferred AS inferred,
       count(CASE value WHEN 1 THEN 1 END) AS for, count(CASE value WHEN 0 THEN 1 END) AS neutral,
       count(CASE value WHEN -1 THEN 1 END) AS against, count(*) AS people
ORDER BY group
