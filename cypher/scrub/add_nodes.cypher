// Make each node again, and tell its new id
// :param rows => [{"id": 7, "labels": ["Note"], "properties": {"text": "Mine"}}]
UNWIND $rows AS row
CREATE (node:$(row.labels))
SET node = row.properties
RETURN row.id AS old, id(node) AS new
