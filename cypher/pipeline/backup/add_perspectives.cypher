// Add the signature from a backup to a draft.
// :param uid => "example"
// :param perspectives => [["food", {"rank": 2, "reason": "user"}]]
MATCH (issue:PsvIssue {uid: $uid})
UNWIND $perspectives AS edge
MATCH (concept:PsvConcept {name: edge[0]})
CREATE (issue)-[perspective:HAS_PERSPECTIVE]->(concept)
SET perspective = edge[1]
RETURN count(*) AS added
