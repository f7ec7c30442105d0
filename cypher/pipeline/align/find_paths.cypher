// The paths of two hops between each pair of anchors that no edge joins, unless they pass through a hub.
// Only these kinds of edge are followed and counted: not vague ones such as RELATED_TO, and none that a run adds.
// :param pairs => [["hunting", "food"]]
// :param hub_degree => 300
// :param limit => 4
UNWIND $pairs AS pair
MATCH (first:PsvConcept {name: pair[0]}), (last:PsvConcept {name: pair[1]})
CALL (first, last) {
  MATCH path = allShortestPaths((first)-[:IS_A|USED_FOR|CAUSES|CAUSES_DESIRE|CAPABLE_OF|HAS_A|PART_OF|HAS_PROPERTY|HAS_PREREQUISITE|HAS_SUBEVENT|MOTIVATED_BY_GOAL|RECEIVES_ACTION|DESIRES|NOT_DESIRES|DEFINED_AS|ENTAILS|MANNER_OF|SIMILAR_TO|SYNONYM*..2]-(last))
  // Hubs are dropped after the search: within it, the degree of every neighbour would be looked up.
  WITH nodes(path)[1..-1] AS inner, relationships(path) AS edges
  UNWIND inner AS link
  WITH link, edges, COUNT { (link)-[:IS_A|USED_FOR|CAUSES|CAUSES_DESIRE|CAPABLE_OF|HAS_A|PART_OF|HAS_PROPERTY|HAS_PREREQUISITE|HAS_SUBEVENT|MOTIVATED_BY_GOAL|RECEIVES_ACTION|DESIRES|NOT_DESIRES|DEFINED_AS|ENTAILS|MANNER_OF|SIMILAR_TO|SYNONYM]-() } AS degree
  WHERE degree < $hub_degree
  // Well-connected concepts are the general ones, which make the better links.
  RETURN [first.name, link.name, last.name] AS concepts, edges
  ORDER BY degree DESC, link.name, [edge IN edges | type(edge) + ' ' + startNode(edge).name]
  LIMIT $limit
}
RETURN pair, concepts, [edge IN edges | {
  id: elementId(edge), head: startNode(edge).name, type: type(edge), tail: endNode(edge).name,
  embedded: edge.vector IS NOT NULL
}] AS triples
