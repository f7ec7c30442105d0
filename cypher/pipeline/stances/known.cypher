// The stances that a model and this code gave in earlier runs under one name, finished or not. Where the user
// overruled it or renamed a concept, the edge keeps its answers as JSON.
// :param name => "example"
// :param model => "example"
// :param code => ""
// :param question => null
MATCH (issue:PsvIssue {name: $name})
WHERE coalesce(issue.psv_stance_code, '') = $code AND ($question IS NULL OR coalesce(issue.question, '') = $question)
MATCH (argument:PsvArgument {psv_issue: issue.uid})
WHERE NOT argument.id IN coalesce(issue.not_english, [])
CALL (argument) {
  MATCH (argument)-[stance:STANCE {model: $model}]->(concept)
  WHERE stance.psv_answers IS NULL
  RETURN collect([concept.name, stance.against, stance.neutral, stance.for, stance.quote, stance.bare_label]) AS stances
}
RETURN argument.text AS text, stances,
       COLLECT { MATCH (argument)-[edge:STANCE]->() WHERE edge.psv_answers IS NOT NULL RETURN edge.psv_answers } AS overruled
