// The points of a survey's questions, but for one question's.
// :param survey => "survey"
// :param name => "other"
MATCH (issue:PsvIssue:Issue {part_of: $survey})-[has:HAS_POINT]->(point)
WHERE issue.name <> $name
RETURN point.id AS id, point.text AS text
ORDER BY issue.position, has.rank
