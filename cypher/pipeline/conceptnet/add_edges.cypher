// Add those of ConceptNet's edges that are missing
// :param edges => [["poaching", "IS_A", "crime"]]
UNWIND $edges AS edge
MATCH (start:PsvConcept {name: edge[0]})
MATCH (end:PsvConcept {name: edge[2]})
// With both ends known, Neo4j looks from the one with fewer edges, so a hub costs nothing extra.
WITH start, end, edge[1] AS type
WHERE NOT EXISTS { (start)-[known]->(end) WHERE type(known) = type }
CREATE (start)-[:$(type)]->(end)
RETURN count(*) AS added
