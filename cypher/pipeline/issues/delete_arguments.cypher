// Delete a batch of an issue's arguments, with their edges.
// :param uid => "example"
// :param limit => 500
MATCH (argument:PsvArgument {psv_issue: $uid})
WITH argument LIMIT $limit
DETACH DELETE argument
RETURN count(*) AS deleted
