// What people say: the points, with how many make and deny each
// An author counts once, and so does a campaign. For a topic, `makes` counts those who write about it.
// :param issue => "demo"
MATCH (:Issue {name: $issue})-[has:HAS_POINT]->(point:Point)
OPTIONAL MATCH (point)<-[edge:MAKES|DENIES]-(argument:Argument)-[on:ON]->()
WITH has, point, on.voice AS person,
     sign(sum(CASE type(edge) WHEN 'MAKES' THEN 1 WHEN 'DENIES' THEN -1 ELSE 0 END)) AS value
WITH has, point, count(CASE value WHEN 1 THEN 1 END) AS makes, count(CASE value WHEN -1 THEN 1 END) AS denies
RETURN has.rank AS number, point.text AS point, makes, denies, has.source AS source, point.id AS id,
       COLLECT { MATCH (point)-[:REBUTS]->(other) RETURN other.text AS text ORDER BY text } AS rebuts,
       point.kind AS kind, has.theme AS topic
ORDER BY number
