// All that is stored under a name, with unfinished drafts. For a survey, that is every question that it ever had.
// :param name => "example"
MATCH (issue:PsvIssue)
WHERE issue.name = $name OR issue.psv_family = $name
RETURN issue.uid AS uid, issue.name AS name, issue.psv_family AS family, issue.part_of AS part_of,
       issue:Issue AS published
ORDER BY published DESC, issue.position, name, uid
