// The shortest ConceptNet names that each full-text search finds.
// The index's own score is not used, because it shifts with the concepts of other issues.
// :param searches => [{"phrase": "hunting animals", "terms": "+\"hunting\" +\"animals\""}]
// :param limit => 2
UNWIND $searches AS search
CALL (search) {
  CALL db.index.fulltext.queryNodes('psvgraph_concept_names', search.terms) YIELD node
  WHERE node.source = 'conceptnet' AND size(split(node.name, ' ')) <= size(split(search.phrase, ' ')) + 1
  RETURN node.name AS name
  ORDER BY size(name), name
  LIMIT $limit
}
RETURN search.phrase AS phrase, name
