// Each side's points, the most made first
// :param issue => "demo"
MATCH (:Issue {name: $issue})-[has:HAS_POINT]->(point:Point)<-[edge:MAKES|DENIES]-(argument:Argument)-[on:ON]->()
WHERE argument.side IS NOT NULL
WITH has, point, argument.side AS side, on.voice AS person,
     sign(sum(CASE type(edge) WHEN 'MAKES' THEN 1 WHEN 'DENIES' THEN -1 ELSE 0 END)) AS value
RETURN side, has.rank AS number, point.text AS point,
       count(CASE value WHEN 1 THEN 1 END) AS makes, count(CASE value WHEN -1 THEN 1 END) AS denies,
       point.kind AS kind, has.theme AS topic
ORDER BY side DESC, makes DESC, number
