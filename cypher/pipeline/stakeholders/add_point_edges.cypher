// Store how many of each group make and deny each point, the verdict on it, and its theme.
// :param uid => "example"
// :param findings => {"Hunting feeds families": "one_group"}
// :param themes => {"Hunting feeds families": "food"}
// :param edges => [{"start": "con", "end": "Hunting feeds families", "properties": {"makes": 1, "denies": 0, "people": 1}}]
MATCH (issue:PsvIssue {uid: $uid})-[has:HAS_POINT]->(point)
SET has.finding = $findings[point.text], has.theme = $themes[point.text]
WITH issue, point
UNWIND [row IN $edges WHERE row.end = point.text] AS row
MATCH (group:PsvStakeholder {name: row.start})-[:STAKE_IN]->(issue)
CREATE (group)-[edge:RAISES]->(point)
SET edge = row.properties
RETURN count(edge) AS added
