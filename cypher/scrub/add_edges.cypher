// Make each edge again, between the nodes that have these new ids
// :param rows => []
UNWIND $rows AS row
MATCH (head) WHERE id(head) = row.head
MATCH (tail) WHERE id(tail) = row.tail
CREATE (head)-[edge:$(row.type)]->(tail)
SET edge = row.properties
