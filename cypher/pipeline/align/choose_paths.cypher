// For each argument and each pair of its anchors, the cheapest of the paths found, given as lists of edge ids.
// An edge costs (1 - cos(triple, argument)) / 2; Cypher's cosine is already scaled to 0..1.
// :param arguments => [{"id": "1", "vector": [1.0, 0.0], "pairs": []}]
UNWIND $arguments AS argument
UNWIND range(0, size(argument.pairs) - 1) AS pair
CALL (argument, pair) {
  UNWIND range(0, size(argument.pairs[pair]) - 1) AS path
  UNWIND argument.pairs[pair][path] AS id
  MATCH ()-[edge]->()
  WHERE elementId(edge) = id
  WITH path, sum(1 - vector.similarity.cosine(edge.vector, argument.vector)) AS cost
  RETURN path, cost
  ORDER BY round(cost, 5), path
  LIMIT 1
}
RETURN argument.id AS argument, pair, path, cost
