// The points of an issue that other questions of its survey have too.
// :param name => "example"
MATCH (own:PsvIssue:Issue {name: $name})-[:HAS_POINT]->(point)-[:SAME_AS]-(same)<-[:HAS_POINT]-(other:PsvIssue:Issue)
WHERE other.part_of = own.part_of
RETURN point.text AS text, other.name AS issue, same.text AS same
ORDER BY text, issue, same
