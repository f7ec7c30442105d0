// An issue's points by rank, in the shape that add.cypher takes, with those that each rebuts.
// :param uid => "example"
MATCH (:PsvIssue {uid: $uid})-[edge:HAS_POINT]->(point)
RETURN properties(point) AS point, properties(edge) AS edge,
       COLLECT { MATCH (point)-[:ABOUT]->(concept) RETURN concept.name AS name ORDER BY name } AS about,
       COLLECT { MATCH (point)-[:REBUTS]->(other) RETURN other.text AS text ORDER BY text } AS rebuts,
       COLLECT { MATCH (point)<-[made:MAKES]-(a) RETURN [a.psv_position, a.id, properties(made)] } AS makes,
       COLLECT { MATCH (point)<-[denied:DENIES]-(a) RETURN [a.psv_position, a.id, properties(denied)] } AS denies
ORDER BY edge.rank
