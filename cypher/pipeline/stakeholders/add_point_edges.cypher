// Store how many of each group make and deny each point.
// :param uid => "example"
// :param edges => [{"start": "con", "end": "Hunting feeds families", "properties": {"makes": 1, "denies": 0, "people": 1}}]
MATCH (issue:PsvIssue {uid: $uid})-[:HAS_POINT]->(point)
UNWIND [row IN $edges WHERE row.end = point.text] AS row
MATCH (group:PsvStakeholder {name: row.start})-[:STAKE_IN]->(issue)
CREATE (group)-[edge:RAISES]->(point)
SET edge = row.properties
RETURN count(edge) AS added
