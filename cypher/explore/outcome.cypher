// Which side is likely to win
// If it is too close to call, that side is only a leaning. `psvgraph outcome predict` gives the model's accuracy.
// :param issue => "demo"
MATCH (issue:Issue {name: $issue})
RETURN issue.too_close_to_call AS too_close_to_call, issue.likely_winner AS likely_winner,
       issue.win_probability AS probability
