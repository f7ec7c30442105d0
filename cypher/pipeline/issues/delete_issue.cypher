// Delete a draft whose arguments are gone.
// :param uid => "example"
MATCH (issue:PsvIssue {uid: $uid})
WHERE NOT issue:Issue
DETACH DELETE issue
RETURN count(*) AS deleted
