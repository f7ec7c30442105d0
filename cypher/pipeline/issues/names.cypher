// The names that the ready-made queries take for one issue.
// :param name => "example"
MATCH (issue:PsvIssue:Issue {name: $name})
RETURN COLLECT { MATCH (issue)-[:HAS_PERSPECTIVE]->(concept) RETURN concept.name } AS concept,
       COLLECT { MATCH (issue)<-[:STAKE_IN]-(group) RETURN group.name } AS group,
       COLLECT { MATCH (issue)-[has:HAS_POINT]->(point) UNWIND [point.id, toString(has.rank), point.text] AS name RETURN name } AS point
