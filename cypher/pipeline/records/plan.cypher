// The reading plan that the last run on an issue or a survey was given. The issue of a gzipped file has an ending too.
// :param name => "example"
MATCH (issue:PsvIssue:Issue)
WHERE issue.name IN [$name, $name + ".csv", $name + ".tsv"] OR issue.part_of = $name
RETURN issue.psv_plan AS plan
ORDER BY issue.analyzed_at DESC
LIMIT 1
