// How many people in each group are for and against a concept
// An author counts once, by the sign of the sum of their counted stances. An argument with no author is one person,
// and so is a campaign. Answers that are not in English are left out.
// :param issue => "demo"
// :param concept => "hunting"
MATCH (issue:Issue {name: $issue})<-[:STAKE_IN]-(group:Stakeholder)-[:VOICES]->(argument:Argument),
      ()<-[on:ON]-(argument)-[stance:STANCE]->(:Concept {name: $concept})
WHERE NOT argument.id IN coalesce(issue.not_english, [])
WITH group, coalesce(on.campaign, argument.author, argument) AS person,
     sign(sum(CASE WHEN stance.counted THEN stance.value ELSE 0 END)) AS value
RETURN group.name AS group, group.inferred AS inferred,
       count(CASE value WHEN 1 THEN 1 END) AS for, count(CASE value WHEN 0 THEN 1 END) AS neutral,
       count(CASE value WHEN -1 THEN 1 END) AS against, count(*) AS people
ORDER BY group
