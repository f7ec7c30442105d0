// For each pair of concepts, a shortest path of one or two hops that passes no hub, unless they are opposites.
// `alike` says that it is one edge, by which the one is a kind of the other or another word for it.
// :param pairs => [["price", "cost"]]
// :param hub_degree => 300
WITH ['IS_A', 'SYNONYM', 'SIMILAR_TO', 'DEFINED_AS', 'MANNER_OF', 'FORM_OF', 'DERIVED_FROM'] AS alike
UNWIND $pairs AS pair
MATCH (first:PsvConcept {name: pair[0]}), (last:PsvConcept {name: pair[1]})
WHERE NOT EXISTS { (first)-[:ANTONYM|DISTINCT_FROM]-(last) }
CALL (first, last, alike) {
  MATCH path = allShortestPaths((first)-[:IS_A|SYNONYM|SIMILAR_TO|DEFINED_AS|MANNER_OF|FORM_OF|DERIVED_FROM|USED_FOR|CAUSES|CAPABLE_OF|HAS_A|PART_OF|HAS_PROPERTY|HAS_PREREQUISITE|HAS_SUBEVENT|MOTIVATED_BY_GOAL|ENTAILS|DISTINCT_FROM|ANTONYM*..2]-(last))
  WITH nodes(path) AS concepts, relationships(path) AS edges
  // Only ConceptNet's edges count towards a degree, or other issues would change the result.
  WITH concepts, edges, [link IN concepts[1..-1] | COUNT { (link)-[:!REFINES]-(:PsvConcept) }] AS degrees
  WHERE all(degree IN degrees WHERE degree < $hub_degree)
  RETURN concepts, edges, size([edge IN edges WHERE type(edge) IN alike]) AS likenesses
  ORDER BY likenesses DESC, concepts[1].name, [edge IN edges | type(edge) + ' ' + startNode(edge).name]
  LIMIT 1
}
RETURN pair, size(edges) = 1 AND likenesses = 1 AS alike, [concept IN concepts | concept.name] AS concepts,
       [edge IN edges | [startNode(edge).name, type(edge), endNode(edge).name]] AS triples
