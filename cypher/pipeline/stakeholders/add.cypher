// Store an issue's groups, with the arguments that they voice.
// :param uid => "example"
// :param groups => [{"properties": {"name": "con", "inferred": false, "people": 1, "arguments": 1, "psv_position": 0}, "ids": ["1"], "corrected": []}]
MATCH (issue:PsvIssue {uid: $uid})
UNWIND $groups AS row
CREATE (group:Stakeholder:PsvStakeholder)-[:STAKE_IN]->(issue)
SET group = row.properties
WITH group, row
UNWIND row.ids AS id
MATCH (argument:PsvArgument {psv_issue: $uid, id: id})
CREATE (group)-[:VOICES {corrected: CASE WHEN id IN row.corrected THEN true END}]->(argument)
RETURN count(*) AS voiced
