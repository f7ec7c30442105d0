// The arguments with no direct rebuttal, the most persuasive first
// :param issue => "demo"
MATCH (:Issue {name: $issue})<-[on:ON]-(argument:Argument)
WHERE on.strength IS NOT NULL AND argument.side IS NOT NULL AND NOT EXISTS { (argument)<-[:COUNTERS]-() }
  AND NOT EXISTS { (argument)-[:COPY_OF]->() }
RETURN argument.side AS side, argument.id AS argument, on.persuasiveness AS persuasiveness, argument.text AS text
ORDER BY on.strength DESC
