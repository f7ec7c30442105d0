// Each side's arguments, the most persuasive first, with what counters them
// :param issue => "demo"
MATCH (:Issue {name: $issue})<-[on:ON]-(argument:Argument)
WHERE on.strength IS NOT NULL AND argument.side IS NOT NULL
RETURN argument.side AS side, argument.id AS argument, on.persuasiveness AS persuasiveness, argument.text AS text,
       COLLECT { MATCH (other)-[edge:COUNTERS]->(argument) RETURN other.id ORDER BY edge.rank } AS countered_by
ORDER BY side DESC, on.strength DESC
