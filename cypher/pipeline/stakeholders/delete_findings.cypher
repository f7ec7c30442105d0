// Delete what was found about an issue's groups, and keep the groups with their members.
// :param uid => "example"
MATCH (issue:PsvIssue {uid: $uid})
CALL (issue) {
  MATCH (finding:PsvFinding)-[:FOUND_IN]->(issue)
  DETACH DELETE finding
}
MATCH (issue)<-[:STAKE_IN]-(:PsvStakeholder)
      -[edge:COMPARED_WITH|AGREES_WITH|DISAGREES_WITH|DIFFERS_FROM|VOTES_WITH|FAVORS|OPPOSES|RAISES]->()
DELETE edge
RETURN count(*) AS deleted
