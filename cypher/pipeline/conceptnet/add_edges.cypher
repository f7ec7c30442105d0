// Add those of ConceptNet's edges that are missing, or all of them if they are known to be new
// :param edges => [["poaching", "IS_A", "crime"]]
// :param known_new => false
UNWIND $edges AS edge
MATCH (start:PsvConcept {name: edge[0]})
USING INDEX SEEK start:PsvConcept(name)
MATCH (end:PsvConcept {name: edge[2]})
USING INDEX SEEK end:PsvConcept(name)
WITH start, end, edge[1] AS type
// A plain pattern, when planned on a nearly empty graph, scans every edge for each row. A path search cannot.
WHERE CASE WHEN $known_new THEN true ELSE NOT EXISTS {
  MATCH path = allShortestPaths((start)-[*1..1]->(end))
  WITH type(relationships(path)[0]) AS known
  WHERE known = type
} END
CREATE (start)-[:$(type)]->(end)
RETURN count(*) AS added
