// The paths of fewest hops, three at most, between each pair of anchors that pass through no hub.
// Only these kinds of edge are followed and counted: not vague ones such as RELATED_TO, and none that a run adds.
// :param pairs => [["hunting", "food"]]
// :param hub_degree => 300
// :param limit => 4
UNWIND $pairs AS pair
MATCH (first:PsvConcept {name: pair[0]}), (last:PsvConcept {name: pair[1]})
CALL (first, last) {
  MATCH path = allShortestPaths((first)-[:IS_A|USED_FOR|CAUSES|CAUSES_DESIRE|CAPABLE_OF|HAS_A|PART_OF|HAS_PROPERTY|HAS_PREREQUISITE|HAS_SUBEVENT|MOTIVATED_BY_GOAL|RECEIVES_ACTION|DESIRES|NOT_DESIRES|DEFINED_AS|ENTAILS|MANNER_OF|SIMILAR_TO|SYNONYM*..3]-(last))
  WHERE all(concept IN nodes(path) WHERE concept = first OR concept = last OR COUNT {
    (concept)-[:IS_A|USED_FOR|CAUSES|CAUSES_DESIRE|CAPABLE_OF|HAS_A|PART_OF|HAS_PROPERTY|HAS_PREREQUISITE|HAS_SUBEVENT|MOTIVATED_BY_GOAL|RECEIVES_ACTION|DESIRES|NOT_DESIRES|DEFINED_AS|ENTAILS|MANNER_OF|SIMILAR_TO|SYNONYM]-()
  } < $hub_degree)
  WITH [concept IN nodes(path) | concept.name] AS concepts, relationships(path) AS edges
  WHERE size(concepts) > 2
  WITH concepts, edges, [edge IN edges | type(edge) + ' ' + startNode(edge).name] AS kinds
  // Short names are the general ones, which make the better links.
  ORDER BY reduce(letters = 0, name IN concepts | letters + size(name)), concepts, kinds
  LIMIT $limit
  RETURN concepts, edges
}
RETURN pair, concepts, [edge IN edges | {
  id: elementId(edge), head: startNode(edge).name, type: type(edge), tail: endNode(edge).name,
  embedded: edge.vector IS NOT NULL
}] AS triples
