// One concept across issues: how many people are for and against it in each
// Stances exist only in issues whose signature has the concept.
// :param concept => "hunting"
MATCH (:Concept {name: $concept})<-[stance:STANCE]-(argument:Argument)-[on:ON]->(issue:Issue)
WHERE on.voice IS NOT NULL
WITH issue, on.voice AS person,
     sign(sum(CASE WHEN stance.counted THEN stance.value ELSE 0 END)) AS value
RETURN issue.name AS issue, count(CASE value WHEN 1 THEN 1 END) AS for, count(CASE value WHEN 0 THEN 1 END) AS neutral,
       count(CASE value WHEN -1 THEN 1 END) AS against, count(*) AS people
ORDER BY issue
