// An issue's signature, in order.
// :param uid => "example"
MATCH (:PsvIssue {uid: $uid})-[perspective:HAS_PERSPECTIVE]->(concept)
RETURN concept.name AS name, perspective.reason AS reason, perspective.subject AS subject,
       perspective.usual_favor AS usual_favor, coalesce(perspective.also, []) AS also
ORDER BY perspective.rank
