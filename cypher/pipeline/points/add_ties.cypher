// Tie each point to those that it rebuts, and to the topic that it is under. Each row has two texts around a type.
// :param uid => "example"
// :param ties => [["Shops feed families", "REBUTS", "Hunting feeds families"]]
UNWIND $ties AS tie
MATCH (point:PsvPoint {psv_issue: $uid, text: tie[0]}), (other:PsvPoint {psv_issue: $uid, text: tie[2]})
CREATE (point)-[:$(tie[1])]->(other)
RETURN count(*) AS added
