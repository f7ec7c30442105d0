// Tie each copy to the first argument with its text. The pairs are of ids.
// :param uid => "example"
// :param copies => [["2", "1"]]
UNWIND $copies AS pair
MATCH (copy:PsvArgument {psv_issue: $uid, id: pair[0]}), (original:PsvArgument {psv_issue: $uid, id: pair[1]})
CREATE (copy)-[:COPY_OF]->(original)
RETURN count(*) AS added
