// Add arguments to a draft. Each map holds all the properties of one argument.
// :param uid => "example"
// :param arguments => [{"id": "1", "text": "Hunting feeds my family.", "side": "con", "psv_position": 0}]
MATCH (issue:PsvIssue {uid: $uid})
UNWIND $arguments AS properties
CREATE (argument:PsvArgument)-[:ON]->(issue)
SET argument = properties, argument.psv_issue = $uid
RETURN count(argument) AS added
