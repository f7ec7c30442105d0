// Store an issue's predicted outcome.
// :param uid => "example"
// :param verdict => {"likely_winner": "con", "win_probability": 0.55, "too_close_to_call": true}
MATCH (issue:PsvIssue {uid: $uid})
SET issue += $verdict
RETURN issue.likely_winner AS likely_winner
