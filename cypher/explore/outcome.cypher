// Which side is likely to win
// If it is too close to call, that side is only a leaning. The report gives the accuracy of the model.
// :param issue => "demo"
MATCH (issue:Issue {name: $issue})
RETURN issue.too_close_to_call AS too_close_to_call, issue.likely_winner AS likely_winner,
       issue.win_probability AS probability
