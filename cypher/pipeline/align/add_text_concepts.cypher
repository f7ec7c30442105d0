// Add phrases that ConceptNet lacks, each tied to the ConceptNet concept that it narrows, if any.
// :param concepts => [{"name": "canned hunting", "refines": "hunting"}]
UNWIND $concepts AS row
MERGE (concept:PsvConcept {name: row.name})
  ON CREATE SET concept:Concept, concept.source = 'text'
WITH concept, row
MATCH (broader:PsvConcept {name: row.refines})
WHERE concept.source = 'text' AND broader.source = 'conceptnet'
MERGE (concept)-[:REFINES]->(broader)
RETURN count(*) AS tied
