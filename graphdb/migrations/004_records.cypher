// An issue's readings and judgements are now a record of their own, from which the rest of its graph is drawn.
CREATE CONSTRAINT psvgraph_record_issue IF NOT EXISTS FOR (record:PsvRecord) REQUIRE record.psv_issue IS UNIQUE;

// Making the record of an earlier issue takes Python. `psvgraph.pipeline.upgrade` does it for those marked here.
// A question that has left its survey is still named after it.
MATCH (issue:PsvIssue)
WHERE issue.psv_family IS NULL
OPTIONAL MATCH (question:PsvIssue WHERE issue.name STARTS WITH question.part_of + '-')
WHERE NOT issue:Issue OR (issue.survey AND issue.fingerprint IS NULL)
WITH issue, max(question.part_of) AS survey
SET issue:PsvOld, issue.psv_family = coalesce(issue.part_of, survey, issue.name);
