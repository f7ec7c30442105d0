// Note the verdict on each concept of the signature.
// :param uid => "example"
// :param findings => {"hunting": {"finding": "divide", "p_value": 0.001}}
MATCH (:PsvIssue {uid: $uid})-[perspective:HAS_PERSPECTIVE]->(concept)
SET perspective += $findings[concept.name]
RETURN count(*) AS noted
