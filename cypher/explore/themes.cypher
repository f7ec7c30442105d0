// The topics, with how many people write about each and the claims under it
// An author counts once, and so does a campaign.
// :param issue => "demo"
MATCH (issue:Issue {name: $issue})-[has:HAS_POINT]->(topic:Point {kind: 'topic'})
RETURN topic.text AS theme,
       COUNT { MATCH (topic)<-[:MAKES]-(:Argument)-[on:ON]->() RETURN DISTINCT on.voice } AS people,
       COLLECT {
         MATCH (issue)-[ranked:HAS_POINT]->(point)-[:UNDER]->(topic) RETURN point.text ORDER BY ranked.rank
       } AS points,
       [] AS other_words
ORDER BY has.rank
