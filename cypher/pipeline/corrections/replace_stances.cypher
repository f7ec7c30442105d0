// Give each argument one stance in the place of those that it has on the `replaced` concepts.
// :param uid => "example"
// :param edges => [{"id": "1", "concept": "hunting", "stance": {"value": -1, "model": "user"}}]
// :param replaced => ["hunting"]
UNWIND $edges AS row
MATCH (argument:PsvArgument {psv_issue: $uid, id: row.id}), (concept:PsvConcept {name: row.concept})
CALL (argument) {
  MATCH (argument)-[old:STANCE]->(other)
  WHERE other.name IN $replaced
  DELETE old
}
CREATE (argument)-[stance:STANCE]->(concept)
SET stance = row.stance
RETURN count(*) AS replaced
