// The real votes on each statement by group, the most widely accepted first
// Only an export from Polis or Remesh has them.
// :param issue => "demo"
MATCH (:Issue {name: $issue})<-[:FOUND_IN]-(voters:Voters)-[voted:VOTED]->(argument:Argument)
RETURN argument.id AS argument, voted.finding AS finding, voters.name AS group, voted.agree AS agree,
       voted.disagree AS disagree, voted.pass AS pass, argument.text AS text
ORDER BY voted.consensus DESC, argument, group
