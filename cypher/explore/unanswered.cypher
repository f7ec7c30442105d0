// The arguments that nothing counters, the most persuasive first
// :param issue => "demo"
MATCH (:Issue {name: $issue})<-[on:ON]-(argument:Argument)
WHERE on.strength IS NOT NULL AND argument.side IS NOT NULL AND NOT EXISTS { (argument)<-[:COUNTERS]-() }
RETURN argument.side AS side, argument.id AS argument, on.persuasiveness AS persuasiveness, argument.text AS text
ORDER BY on.strength DESC
