// Who makes a point or denies it, and in what words
// The point is its id, its number or its wording. To make a topic is to write about it.
// :param issue => "demo"
// :param point => "1"
MATCH (:Issue {name: $issue})-[has:HAS_POINT]->(point:Point)<-[edge:MAKES|DENIES]-(argument:Argument)
WHERE toString($point) IN [point.id, toString(has.rank), point.text]
RETURN toLower(type(edge)) AS stance, argument.id AS argument, argument.side AS side,
       COLLECT { MATCH (group:Stakeholder)-[:VOICES]->(argument) RETURN group.name AS name ORDER BY name } AS groups,
       edge.probability AS probability, edge.quote AS quote, point.kind AS kind
ORDER BY stance DESC, probability DESC, argument
