// Tie each point to those that it rebuts. The pairs are of their texts.
// :param uid => "example"
// :param pairs => [["Shops feed families", "Hunting feeds families"]]
UNWIND $pairs AS pair
MATCH (point:PsvPoint {psv_issue: $uid, text: pair[0]}), (other:PsvPoint {psv_issue: $uid, text: pair[1]})
CREATE (point)-[:REBUTS]->(other)
RETURN count(*) AS added
