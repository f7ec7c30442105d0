// Open a draft with these properties.
// :param issue => {"uid": "restored", "name": "example"}
CREATE (issue:PsvIssue)
SET issue = $issue
RETURN issue.uid AS uid
