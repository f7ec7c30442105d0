// Where the groups differ in what they tick and raise
// :param issue => "demo"
MATCH (:Issue {name: $issue})<-[:FOUND_IN]-(difference:Difference)<-[counts:COUNTS]-(group:Stakeholder)
RETURN difference.kind AS kind, difference.about AS about, difference.answer AS answer, group.name AS group,
       counts.count AS count, counts.people AS people, difference.p_value AS p_value
ORDER BY difference.rank, group
