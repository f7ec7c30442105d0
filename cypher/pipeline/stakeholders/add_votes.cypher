// Store the real votes of each group of voters on each argument.
// :param uid => "example"
// :param groups => [{"node": {"name": "0", "grouped_by": "polis_group"}, "votes": [["1", {"agree": 3, "disagree": 1, "pass": 0, "finding": "accepted"}]]}]
MATCH (issue:PsvIssue {uid: $uid})
UNWIND $groups AS row
CREATE (voters:Voters:PsvFinding)-[:FOUND_IN]->(issue)
SET voters = row.node
WITH voters, row
UNWIND row.votes AS vote
MATCH (argument:PsvArgument {psv_issue: $uid, id: vote[0]})
CREATE (voters)-[edge:VOTED]->(argument)
SET edge = vote[1]
RETURN count(*) AS added
