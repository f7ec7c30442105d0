// Delete the stances on one concept of the arguments whose ids are `outdated`, and add these.
// A row has an id, the value, the three probabilities, whether it counts, the quote, whether it is a bare label, and the
// model's own value if the user set the stance.
// :param uid => "example"
// :param concept => "hunting"
// :param model => "example"
// :param outdated => []
// :param stances => [["1", 1, 0.1, 0.1, 0.8, true, "Hunting feeds my family.", null, null]]
MATCH (concept:PsvConcept {name: $concept})
CALL (concept) {
  MATCH (concept)<-[old:STANCE]-(argument WHERE argument.psv_issue = $uid AND argument.id IN $outdated)
  DELETE old
}
UNWIND $stances AS row
MATCH (argument:PsvArgument {psv_issue: $uid, id: row[0]})
CREATE (argument)-[:STANCE {value: row[1], against: row[2], neutral: row[3], for: row[4], counted: row[5], quote: row[6],
                            bare_label: row[7], model_value: row[8],
                            model: CASE WHEN row[8] IS NULL THEN $model ELSE 'user' END}]->(concept)
RETURN count(*) AS added
