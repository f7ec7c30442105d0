// The rest of an issue as graph schemas 002 and 003 had it, in the shape of their backups.
// :param uid => "example"
MATCH (issue:PsvIssue {uid: $uid})
RETURN properties(issue) AS issue,
       COLLECT {
         MATCH (issue)-[edge:HAS_PERSPECTIVE]->(concept) RETURN [concept.name, properties(edge)] ORDER BY edge.rank
       } AS perspectives,
       COLLECT {
         MATCH (group:PsvStakeholder)-[:STAKE_IN]->(issue)
         RETURN [group.name, COLLECT { MATCH (group)-[:VOICES]->(a) RETURN a.psv_position AS row ORDER BY row }]
         ORDER BY group.psv_position
       } AS groups,
       COLLECT {
         MATCH (issue)-[edge:HAS_POINT]->(point)
         RETURN {
           point: properties(point), edge: properties(edge),
           rebuts: COLLECT { MATCH (point)-[:REBUTS]->(other) RETURN other.text },
           makes: COLLECT { MATCH (point)<-[made:MAKES]-(a) RETURN [a.psv_position, a.id, properties(made)] },
           denies: COLLECT { MATCH (point)<-[denied:DENIES]-(a) RETURN [a.psv_position, a.id, properties(denied)] }
         } ORDER BY edge.rank
       } AS points
