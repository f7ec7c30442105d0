// Note for each concept of a signature how much favour its name alone suggests.
// :param uid => "example"
// :param favor => {"hunting": 0.5}
MATCH (:PsvIssue {uid: $uid})-[perspective:HAS_PERSPECTIVE]->(concept)
SET perspective.usual_favor = $favor[concept.name]
RETURN count(*) AS noted
