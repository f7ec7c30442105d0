// The stances that a model gave in earlier runs under one name, finished or not.
// :param name => "example"
// :param model => "example"
// :param question => null
MATCH (issue:PsvIssue {name: $name})
WHERE $question IS NULL OR coalesce(issue.question, '') = $question
MATCH (argument:PsvArgument {psv_issue: issue.uid})
CALL (argument) {
  MATCH (argument)-[stance:STANCE {model: $model}]->(concept)
  RETURN collect([concept.name, stance.against, stance.neutral, stance.for, stance.quote, stance.bare_label]) AS stances
}
RETURN argument.text AS text, stances
