// The points that are about one thing, with the words for it
// A point is in a theme because its wording has the concept or one of the other words. joined-words explains those.
// :param issue => "demo"
MATCH (issue:Issue {name: $issue})-[has:HAS_POINT]->(point:Point)
MATCH (issue)-[perspective:HAS_PERSPECTIVE]->(concept:Concept {name: has.theme})
WITH concept, perspective, has, point ORDER BY has.rank
RETURN concept.name AS theme, coalesce(perspective.also, []) AS other_words, collect(point.text) AS points
ORDER BY size(points) DESC, theme
