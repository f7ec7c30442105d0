// Delete a batch of a draft's arguments, with their edges.
// :param uid => "example"
// :param limit => 500
MATCH (argument:PsvArgument {psv_issue: $uid})
WHERE NOT argument:Argument
WITH argument LIMIT $limit
DETACH DELETE argument
RETURN count(*) AS deleted
