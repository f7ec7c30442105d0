// Store how persuasive each argument is, and what counters it, in place of what was stored before.
// :param uid => "example"
// :param arguments => [{"id": "1", "persuasiveness": 4, "strength": 3.8, "rebuttals": [{"argument": "2", "quote": "Shops feed mine.", "score": 0.6, "concepts": ["hunting"]}]}]
UNWIND $arguments AS row
MATCH (argument:PsvArgument {psv_issue: $uid, id: row.id})-[on:ON]->()
SET on.persuasiveness = row.persuasiveness, on.strength = row.strength
WITH argument, row
CALL (argument) {
  MATCH (argument)<-[old:COUNTERS]-(:PsvArgument)
  DELETE old
}
UNWIND range(1, size(row.rebuttals)) AS rank
WITH argument, rank, row.rebuttals[rank - 1] AS rebuttal
MATCH (counter:PsvArgument {psv_issue: $uid, id: rebuttal.argument})
CREATE (counter)-[:COUNTERS {rank: rank, score: rebuttal.score, quote: rebuttal.quote, concepts: rebuttal.concepts}]->(argument)
RETURN count(*) AS counters
