// Delete arguments' stances on some concepts. Each row has an id and their names.
// :param uid => "example"
// :param arguments => [["1", ["poaching"]]]
UNWIND $arguments AS row
MATCH (:PsvArgument {psv_issue: $uid, id: row[0]})-[stance:STANCE]->(concept WHERE concept.name IN row[1])
DELETE stance
RETURN count(*) AS deleted
