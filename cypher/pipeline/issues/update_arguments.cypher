// Set properties of arguments, each given with its id. One that is null is removed.
// :param uid => "example"
// :param arguments => [["1", {"party": "Green"}]]
UNWIND $arguments AS row
MATCH (argument:PsvArgument {psv_issue: $uid, id: row[0]})
SET argument += row[1]
RETURN count(argument) AS updated
