// The concepts that a debate turns on, with the finding on each
// :param issue => "demo"
MATCH (issue:Issue {name: $issue})-[perspective:HAS_PERSPECTIVE]->(concept:Concept)
RETURN perspective.rank AS rank, concept.name AS concept,
       COUNT { (issue)<-[:ON]-(:Argument)-[:EVOKES]->(concept) } AS evoked_by,
       perspective.finding AS finding, perspective.p_value AS p_value,
       EXISTS { (:Stakeholder {inferred: true})-[:STAKE_IN]->(issue) } AS groups_inferred
ORDER BY rank
