// Put one concept in the place of these in the signature, with the rank of the first, and close up the ranks.
// :param uid => "example"
// :param wordings => ["hunting"]
// :param name => "the chase"
// :param favor => 0.5
MATCH (issue:PsvIssue {uid: $uid})-[old:HAS_PERSPECTIVE]->(part)
WHERE part.name IN $wordings
WITH issue, old ORDER BY old.rank
WITH issue, collect(old) AS edges, collect(properties(old))[0] AS first, max(old.subject) AS subject
MERGE (concept:PsvConcept {name: $name})
  ON CREATE SET concept:Concept, concept.source = 'text'
FOREACH (old IN edges | DELETE old)
CREATE (issue)-[new:HAS_PERSPECTIVE]->(concept)
SET new = first, new.subject = subject, new.usual_favor = $favor, new.renamed_from = $wordings
WITH issue
MATCH (issue)-[edge:HAS_PERSPECTIVE]->()
WITH edge ORDER BY edge.rank
WITH collect(edge) AS edges
FOREACH (rank IN range(1, size(edges)) | FOREACH (edge IN [edges[rank - 1]] | SET edge.rank = rank))
RETURN size(edges) AS concepts
