// How many people in each group make and deny each point
// For a topic, `makes` counts those who write about it.
// :param issue => "demo"
MATCH (issue:Issue {name: $issue})<-[:STAKE_IN]-(group:Stakeholder)-[:VOICES]->(argument:Argument)-[on:ON]->(),
      (issue)-[has:HAS_POINT]->(point:Point)
WHERE on.voice IS NOT NULL
OPTIONAL MATCH (argument)-[edge:MAKES|DENIES]->(point)
WITH has, point, group, on.voice AS person,
     sign(sum(CASE type(edge) WHEN 'MAKES' THEN 1 WHEN 'DENIES' THEN -1 ELSE 0 END)) AS value
RETURN has.rank AS number, point.text AS point, group.name AS group, group.inferred AS inferred,
       count(CASE value WHEN 1 THEN 1 END) AS makes, count(CASE value WHEN -1 THEN 1 END) AS denies, count(*) AS people,
       point.kind AS kind, has.theme AS topic
ORDER BY number, group
