// An issue's points that other questions of its survey have too, in the shape that add_links.cypher takes.
// :param name => "example"
MATCH (own:PsvIssue:Issue {name: $name})-[:HAS_POINT]->(point)-[:SAME_AS]-(same)<-[:HAS_POINT]-(other:PsvIssue:Issue)
WHERE other.part_of = own.part_of
RETURN point.text AS text, other.name AS issue, same.text AS same
ORDER BY text, issue, same
