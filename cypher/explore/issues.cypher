// The issues in this database
MATCH (issue:Issue)
RETURN issue.name AS issue, issue.question AS question,
       COUNT { (:Argument)-[:ON]->(issue) } AS arguments,
       issue.grouped_by AS grouped_by, issue.group_source AS group_source, issue.analyzed_at AS analyzed_at
ORDER BY issue
