// Every edge of the store
MATCH (head)-[edge]->(tail)
RETURN id(head) AS head, id(tail) AS tail, type(edge) AS type, properties(edge) AS properties,
  [key IN keys(edge) WHERE edge[key] IS :: ZONED DATETIME | LIST<ZONED DATETIME> |
    [key, [time IN [] + edge[key] | time.timezone]]] AS zones
