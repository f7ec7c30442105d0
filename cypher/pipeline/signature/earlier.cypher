// The texts of an issue, and the concepts that were chosen for them.
// :param uid => "example"
RETURN COLLECT { MATCH (argument:PsvArgument {psv_issue: $uid}) RETURN argument.text ORDER BY argument.psv_position } AS texts,
       COLLECT {
         MATCH (:PsvIssue {uid: $uid})-[edge:HAS_PERSPECTIVE WHERE edge.reason <> 'user']->(concept)
         RETURN edge {name: concept.name, .reason, .score, .subject} ORDER BY edge.rank
       } AS perspectives
