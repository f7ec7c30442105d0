// Tie a draft's points to the same points of other questions of its survey: its text, their issue, and their text.
// :param uid => "example"
// :param links => [["Hunting feeds families", "other", "Families live on hunting"]]
UNWIND $links AS link
MATCH (point:PsvPoint {psv_issue: $uid, text: link[0]}),
      (:PsvIssue:Issue {name: link[1]})-[:HAS_POINT]->(same {text: link[2]})
MERGE (point)-[:SAME_AS]-(same)
RETURN count(*) AS added
