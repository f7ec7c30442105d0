// Delete the groups of everything stored under a name, with their findings.
// :param name => "example"
MATCH (group:PsvStakeholder|PsvFinding)-[:STAKE_IN|FOUND_IN]->(:PsvIssue {name: $name})
DETACH DELETE group
RETURN count(*) AS deleted
