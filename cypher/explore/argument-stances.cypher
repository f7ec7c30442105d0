// What one argument is for and against
// A stance that is not `counted` is merely implied, and plays no part in the findings.
// :param issue => "demo"
// :param argument => "1"
MATCH (:Issue {name: $issue})<-[:ON]-(:Argument {id: $argument})-[edge:STANCE]->(concept:Concept)
WHERE edge.value <> 0
WITH concept, edge, CASE edge.value WHEN 1 THEN 'for' ELSE 'against' END AS stance
RETURN concept.name AS concept, stance, edge[stance] AS probability, edge.counted AS counted, edge.quote AS quote
ORDER BY counted DESC, probability DESC, concept
