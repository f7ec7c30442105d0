// Everything stored under a name: the published issue, and drafts that were never finished.
// :param name => "example"
MATCH (issue:PsvIssue {name: $name})
RETURN issue.uid AS uid, issue:Issue AS published, properties(issue) AS properties
ORDER BY published DESC, uid
