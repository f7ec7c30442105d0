// Every node of the store
MATCH (node)
RETURN id(node) AS id, labels(node) AS labels, properties(node) AS properties,
  [key IN keys(node) WHERE node[key] IS :: ZONED DATETIME | LIST<ZONED DATETIME> |
    [key, [time IN [] + node[key] | time.timezone]]] AS zones
