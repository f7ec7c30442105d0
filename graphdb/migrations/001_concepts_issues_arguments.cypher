// Constraints hold for the owner labels (Psv*) alone, so that other data on the server is free of them.
CREATE CONSTRAINT psvgraph_state_name IF NOT EXISTS FOR (state:PsvState) REQUIRE state.name IS UNIQUE;

CREATE CONSTRAINT psvgraph_concept_name IF NOT EXISTS FOR (concept:PsvConcept) REQUIRE concept.name IS UNIQUE;

CREATE FULLTEXT INDEX psvgraph_concept_names IF NOT EXISTS FOR (concept:PsvConcept) ON EACH [concept.name]
OPTIONS {indexConfig: {`fulltext.analyzer`: 'english'}};

CREATE CONSTRAINT psvgraph_issue_uid IF NOT EXISTS FOR (issue:PsvIssue) REQUIRE issue.uid IS UNIQUE;

CREATE INDEX psvgraph_issue_name IF NOT EXISTS FOR (issue:PsvIssue) ON (issue.name);

CREATE INDEX psvgraph_argument_issue IF NOT EXISTS FOR (argument:PsvArgument) ON (argument.psv_issue);

CREATE CONSTRAINT psvgraph_argument_id IF NOT EXISTS
FOR (argument:PsvArgument) REQUIRE (argument.psv_issue, argument.id) IS UNIQUE;

// People write their own queries against the public labels.
CREATE INDEX psvgraph_public_concept_name IF NOT EXISTS FOR (concept:Concept) ON (concept.name);

CREATE INDEX psvgraph_public_issue_name IF NOT EXISTS FOR (issue:Issue) ON (issue.name);

CREATE INDEX psvgraph_public_argument_id IF NOT EXISTS FOR (argument:Argument) ON (argument.id);
