// The answers that make none of the points
// Those that give no view are only a courtesy, the question said again, or "don't know".
// :param issue => "demo"
MATCH (issue:Issue {name: $issue})<-[on:ON]-(argument:Argument)
WHERE on.voice IS NOT NULL AND NOT EXISTS { (argument)-[:MAKES]->(:Point) }
RETURN argument.id AS argument, argument.side AS side, argument.text AS text,
       NOT argument.id IN coalesce(issue.without_view, []) AS gives_view
ORDER BY size(argument), argument
