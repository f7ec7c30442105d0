// Store parts of an issue's record, unless the issue has changed since it was read at this revision.
// :param uid => "example"
// :param revision => 0
// :param parts => {"judgements": "{}"}
MATCH (issue:PsvIssue {uid: $uid})
WHERE coalesce(issue.psv_revision, 0) = $revision
SET issue.psv_revision = $revision + 1
MERGE (record:PsvRecord {psv_issue: $uid})
SET record += $parts
RETURN count(record) AS written
