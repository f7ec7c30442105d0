// Say whose each argument is, and which one it is a copy of, in the place of what was said before.
// :param uid => "example"
// :param arguments => [{"id": "1", "keys": {"respondent": "answer 1", "voice": "answer 1", "campaign": null}, "copy_of": null}]
UNWIND $arguments AS row
MATCH (argument:PsvArgument {psv_issue: $uid, id: row.id})-[on:ON]->()
SET on += row.keys
WITH argument, row
CALL (argument) {
  MATCH (argument)-[old:COPY_OF]->()
  DELETE old
}
MATCH (original:PsvArgument {psv_issue: $uid, id: row.copy_of})
CREATE (argument)-[:COPY_OF]->(original)
RETURN count(*) AS copies
