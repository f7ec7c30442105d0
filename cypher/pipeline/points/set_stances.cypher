// Say who makes and who denies a point, in the place of what was said before. Each row has an id, a type and properties.
// :param uid => "example"
// :param id => "p3fa91c"
// :param stances => [["1", "MAKES", {"probability": 0.9, "quote": "Hunting feeds my family."}]]
MATCH (point:PsvPoint {psv_issue: $uid, id: $id})
CALL (point) {
  MATCH (point)<-[old:MAKES|DENIES]-()
  DELETE old
}
UNWIND $stances AS row
MATCH (argument:PsvArgument {psv_issue: $uid, id: row[0]})
CREATE (argument)-[edge:$(row[1])]->(point)
SET edge = row[2]
RETURN count(*) AS added
