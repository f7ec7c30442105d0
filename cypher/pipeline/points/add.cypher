// Add a point to a draft, with its concepts and with the arguments that make or deny it.
// :param uid => "example"
// :param point => {"text": "Hunting feeds families", "psv_denies": [0.0], "psv_makes": [0.9]}
// :param edge => {"rank": 1, "source": "found", "rare": false}
// :param about => ["hunting"]
// :param makes => [[0, "1", {"probability": 0.9, "quote": "Hunting feeds my family."}]]
// :param denies => []
MATCH (issue:PsvIssue {uid: $uid})
CREATE (issue)-[edge:HAS_POINT]->(point:PsvPoint)
SET edge = $edge, point = $point, point.psv_issue = $uid
WITH point
CALL (point) {
  UNWIND $about AS name
  MATCH (concept:PsvConcept {name: name})
  CREATE (point)-[:ABOUT]->(concept)
}
CALL (point) {
  UNWIND $makes AS row
  MATCH (argument:PsvArgument {psv_issue: $uid, id: row[1]})
  CREATE (argument)-[edge:MAKES]->(point)
  SET edge = row[2]
}
CALL (point) {
  UNWIND $denies AS row
  MATCH (argument:PsvArgument {psv_issue: $uid, id: row[1]})
  CREATE (argument)-[edge:DENIES]->(point)
  SET edge = row[2]
}
RETURN count(*) AS added
