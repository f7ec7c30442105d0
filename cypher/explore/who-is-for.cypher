// Who is for a concept, and in what words
// Only stances that the findings count: without `counted: true`, you also get those that are merely implied.
// :param issue => "demo"
// :param concept => "hunting"
MATCH (:Issue {name: $issue})<-[:ON]-(argument:Argument),
      (argument)-[stance:STANCE {value: 1, counted: true}]->(:Concept {name: $concept})
OPTIONAL MATCH (group:Stakeholder)-[:VOICES]->(argument)
WITH argument, stance, group ORDER BY group.name
RETURN argument.id AS argument, collect(group.name) AS groups, max(group.inferred) AS inferred,
       stance.for AS probability, coalesce(stance.quote, argument.text) AS words
ORDER BY probability DESC, argument
