// Which groups raise which points, which topic each is under, and which rebut which, as a graph
// :param issue => "demo"
MATCH (:Issue {name: $issue})-[:HAS_POINT]->(point:Point)<-[edge:RAISES|REBUTS|UNDER]-(source)
WHERE type(edge) <> 'RAISES' OR edge.makes > 0
RETURN source, edge, point
