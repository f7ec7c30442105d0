// Which groups raise which points, and which points rebut which, as a graph
// :param issue => "demo"
MATCH (:Issue {name: $issue})-[:HAS_POINT]->(point:Point)<-[edge:RAISES|REBUTS]-(source)
WHERE type(edge) = 'REBUTS' OR edge.makes > 0
RETURN source, edge, point
