// Delete the EVOKES edges that are there only because the user renamed or merged concepts.
// :param uid => "example"
// :param names => ["food"]
MATCH (:PsvArgument {psv_issue: $uid})-[evokes:EVOKES {psv_renamed: true}]->(concept WHERE concept.name IN $names)
DELETE evokes
RETURN count(*) AS deleted
