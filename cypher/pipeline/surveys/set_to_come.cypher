// Note on each question of a survey which questions its run has yet to reach.
// :param survey => "survey"
// :param to_come => []
MATCH (issue:PsvIssue:Issue {part_of: $survey})
SET issue.psv_to_come = $to_come
RETURN count(issue) AS noted
