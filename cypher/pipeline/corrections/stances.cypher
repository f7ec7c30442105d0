// Some arguments' stances on some concepts, as pairs of a name and the edge's properties.
// :param uid => "example"
// :param ids => ["1"]
// :param concepts => ["hunting"]
UNWIND $ids AS id
MATCH (:PsvArgument {psv_issue: $uid, id: id})-[stance:STANCE]->(concept)
WHERE concept.name IN $concepts
WITH id, concept, stance ORDER BY concept.name
RETURN id, collect([concept.name, properties(stance)]) AS stances
