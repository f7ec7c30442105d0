// Store how groups compare: COMPARED_WITH, AGREES_WITH and DISAGREES_WITH.
// :param uid => "example"
// :param edges => [{"start": "con", "end": "con", "type": "COMPARED_WITH", "properties": {"agreement": 0.5, "orthogonality": 0.4, "disagreement": 0.1}}]
MATCH (issue:PsvIssue {uid: $uid})
UNWIND $edges AS row
MATCH (a:PsvStakeholder {name: row.start})-[:STAKE_IN]->(issue)
MATCH (b:PsvStakeholder {name: row.end})-[:STAKE_IN]->(issue)
CREATE (a)-[edge:$(row.type)]->(b)
SET edge = row.properties
RETURN count(edge) AS added
