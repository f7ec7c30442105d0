// Start here
// Press Ctrl+Enter to draw the groups of the issue that you analysed last.
// Green edges are shared stances and purple ones disputes. Click one for its concepts.
// A group with `inferred: true` was formed by a model, not read from your file.
// What people say is in the `Point` nodes: topics, and the claims `UNDER` them. `point-graph` draws those.
// More queries: drag the queries.zip that `psvgraph browser` names onto this window,
// and open Favorites (the star). Set their parameters first, with a line like this:
// :param {issue: "demo", group: "Hunters", other: "Environmentalists", concept: "hunting", argument: "1", point: "1"}
MATCH (issue:Issue WHERE issue.analyzed_at IS NOT NULL)
WITH issue ORDER BY issue.analyzed_at DESC LIMIT 1
MATCH (group:Stakeholder)-[:STAKE_IN]->(issue)
OPTIONAL MATCH (group)-[edge:AGREES_WITH|DISAGREES_WITH]->(other:Stakeholder)
RETURN group, edge, other
