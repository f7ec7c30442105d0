// The answers that make none of the points
// :param issue => "demo"
MATCH (:Issue {name: $issue})<-[on:ON]-(argument:Argument)
WHERE on.voice IS NOT NULL AND NOT EXISTS { (argument)-[:MAKES]->(:Point) }
RETURN argument.id AS argument, argument.side AS side, argument.text AS text
ORDER BY size(argument), argument
