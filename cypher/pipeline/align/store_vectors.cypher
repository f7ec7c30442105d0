// Keep each triple's vector on its edge, as float32, for this run and later ones.
// :param triples => []
UNWIND $triples AS triple
MATCH ()-[edge]->()
WHERE elementId(edge) = triple.id
CALL db.create.setRelationshipVectorProperty(edge, 'vector', triple.vector)
RETURN count(edge) AS stored
