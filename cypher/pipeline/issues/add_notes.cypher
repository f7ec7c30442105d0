// Add to what a reader of an issue's results should know.
// :param uid => "example"
// :param notes => ["The relevance filter took out: weather."]
MATCH (issue:PsvIssue {uid: $uid})
SET issue.notes = issue.notes + $notes
RETURN size($notes) AS added
