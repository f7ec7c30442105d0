// The positions of the arguments that the signature is chosen by.
// :param uid => "example"
// :param count_copies => false
MATCH (argument:PsvArgument {psv_issue: $uid})
WHERE $count_copies OR NOT EXISTS { (argument)-[:COPY_OF]->() }
WITH argument ORDER BY argument.psv_position
RETURN collect(argument.psv_position) AS positions
