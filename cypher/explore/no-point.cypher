// The answers that make none of the points
// :param issue => "demo"
MATCH (issue:Issue {name: $issue})<-[:ON]-(argument:Argument)
WHERE NOT argument.id IN coalesce(issue.not_english, [])
  AND NOT EXISTS { (argument)-[:MAKES]->(:Point) }
RETURN argument.id AS argument, argument.side AS side, argument.text AS text
ORDER BY size(argument), argument
