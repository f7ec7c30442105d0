// Store what groups are for and against: FAVORS and OPPOSES.
// :param uid => "example"
// :param edges => [{"start": "con", "end": "hunting", "type": "FAVORS", "properties": {"share": 1.0}}]
MATCH (issue:PsvIssue {uid: $uid})
UNWIND $edges AS row
MATCH (group:PsvStakeholder {name: row.start})-[:STAKE_IN]->(issue)
MATCH (concept:PsvConcept {name: row.end})
CREATE (group)-[edge:$(row.type)]->(concept)
SET edge = row.properties
RETURN count(edge) AS added
