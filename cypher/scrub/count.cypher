// How many nodes each set of labels has and how many edges each type, with the number of their properties
CALL () {
  MATCH (node)
  RETURN 'node' AS kind, COLLECT { UNWIND labels(node) AS label RETURN label ORDER BY label } AS names, keys(node) AS keys
  UNION ALL
  MATCH ()-[edge]->()
  RETURN 'edge' AS kind, [type(edge)] AS names, keys(edge) AS keys
}
RETURN kind, names, count(*) AS count, sum(size(keys)) AS properties
ORDER BY kind, names
