// The published issues.
MATCH (issue:PsvIssue:Issue)
RETURN issue.name AS name, issue.question AS question,
       COUNT { (issue)<-[:ON]-(:PsvArgument) } AS arguments,
       COUNT { (issue)-[:HAS_PERSPECTIVE]->() } AS concepts,
       issue.stance_model AS stance_model, issue.analyzed_at AS analyzed_at,
       issue.part_of AS part_of, issue.position AS position
ORDER BY name
