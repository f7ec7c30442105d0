// Delete an issue whose arguments are gone.
// :param uid => "example"
MATCH (issue:PsvIssue {uid: $uid})
DETACH DELETE issue
RETURN count(*) AS deleted
