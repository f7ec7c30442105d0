// Store stances. Each map in `stances` holds the properties of one edge.
// :param uid => "example"
// :param arguments => [{"id": "1", "stances": {"hunting": {"value": 1, "against": 0.1, "neutral": 0.1, "for": 0.8, "quote": "Hunting feeds my family.", "counted": true, "model": "example"}}}]
MATCH (:PsvIssue {uid: $uid})-[:HAS_PERSPECTIVE]->(concept)
WITH collect(concept) AS concepts
UNWIND $arguments AS row
MATCH (argument:PsvArgument {psv_issue: $uid, id: row.id})
UNWIND [concept IN concepts WHERE row.stances[concept.name] IS NOT NULL] AS concept
CREATE (argument)-[stance:STANCE]->(concept)
SET stance = row.stances[concept.name]
RETURN count(stance) AS added
