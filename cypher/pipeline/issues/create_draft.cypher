// Open a draft of an issue. It gets its public label only when the run is complete.
// :param issue => {"uid": "example", "name": "example", "question": "Should hunting be banned?", "columns": ["party"], "psv_family": "example"}
CREATE (issue:PsvIssue)
SET issue = $issue
RETURN issue.uid AS uid
