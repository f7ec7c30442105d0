// Set properties of an issue. One that is null is removed.
// :param uid => "example"
// :param properties => {"notes": []}
MATCH (issue:PsvIssue {uid: $uid})
SET issue += $properties
RETURN count(issue) AS updated
