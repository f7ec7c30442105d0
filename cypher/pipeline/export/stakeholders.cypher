// An issue's groups, each with the positions of its arguments.
// :param uid => "example"
MATCH (group:PsvStakeholder)-[:STAKE_IN]->(:PsvIssue {uid: $uid})
RETURN group.name AS name,
       COLLECT { MATCH (group)-[:VOICES]->(argument) RETURN argument.psv_position AS position ORDER BY position } AS members
ORDER BY group.psv_position
