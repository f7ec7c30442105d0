// Mark the stances that findings count: those that the model is sure of, on a concept that the author's own words
// evoke. What it reads between the lines is wrong too often. The subject and the user's own concepts go without saying.
// :param uid => "example"
// :param ids => ["1"]
// :param sure => 0.65
MATCH (:PsvIssue {uid: $uid})-[perspective:HAS_PERSPECTIVE]->(concept)
WITH collect(CASE WHEN perspective.subject OR perspective.reason = 'user' THEN concept END) AS given
UNWIND $ids AS id
MATCH (argument:PsvArgument {psv_issue: $uid, id: id})
WITH argument, given + COLLECT {
  // "Death penalty" does not name death.
  MATCH (argument)-[evokes:EVOKES WHERE evokes.via <> 'path' AND evokes.psv_role <> 'part']->(named)
  RETURN named
} AS countable
MATCH (argument)-[stance:STANCE]->(concept)
SET stance.counted = (stance.against >= $sure OR stance.for >= $sure) AND concept IN countable
RETURN count(CASE WHEN stance.counted THEN 1 END) AS counted
