// Store where an issue's groups differ, with each group's count.
// :param uid => "example"
// :param differences => [{"node": {"rank": 1, "kind": "concept", "about": "hunting", "p_value": 0.01}, "groups": [{"name": "con", "people": 1, "count": 1}]}]
MATCH (issue:PsvIssue {uid: $uid})
UNWIND $differences AS row
CREATE (difference:Difference:PsvFinding)-[:FOUND_IN]->(issue)
SET difference = row.node
WITH issue, difference, row
UNWIND row.groups AS share
MATCH (group:PsvStakeholder {name: share.name})-[:STAKE_IN]->(issue)
CREATE (group)-[:COUNTS {people: share.people, count: share.count, weighted_share: share.weighted_share}]->(difference)
RETURN count(*) AS added
