// The points of a survey's question that its other questions have too
// :param issue => "demo"
MATCH (:Issue {name: $issue})-[has:HAS_POINT]->(point:Point)-[:SAME_AS]-(same:Point)<-[:HAS_POINT]-(other:Issue)
WHERE same.kind = point.kind
RETURN point.text AS point, other.position AS position, other.question AS question, same.text AS wording,
       point.kind AS kind
ORDER BY has.rank, position, wording
