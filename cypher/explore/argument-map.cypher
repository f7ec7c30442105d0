// Which arguments counter which, as a graph of the 100 surest links
// :param issue => "demo"
MATCH (:Issue {name: $issue})<-[:ON]-(argument:Argument)<-[edge:COUNTERS]-(counter:Argument)
RETURN counter, edge, argument
ORDER BY edge.score DESC
LIMIT 100
