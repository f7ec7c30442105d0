// An issue's arguments in order, with the edges that start at them.
// :param uid => "example"
MATCH (argument:PsvArgument {psv_issue: $uid})-[on:ON]->()
RETURN argument.id AS id, properties(argument) AS argument, properties(on) AS on,
       COLLECT { MATCH (argument)-[edge:EVOKES]->(concept) RETURN [concept.name, properties(edge)] } AS evokes,
       COLLECT { MATCH (argument)-[edge:STANCE]->(concept) RETURN [concept.name, properties(edge)] } AS stances,
       COLLECT { MATCH (argument)-[edge:COUNTERS]->(other:PsvArgument) RETURN [other.id, properties(edge)] } AS counters,
       COLLECT { MATCH (argument)-[:COPY_OF]->(other:PsvArgument) RETURN other.id } AS copy_of
ORDER BY argument.psv_position
