// Delete the concepts that came from people's text and that no issue uses any longer.
MATCH (concept:PsvConcept {source: 'text'})
WHERE NOT EXISTS { (concept)<-[:EVOKES|HAS_PERSPECTIVE|STANCE]-() }
DETACH DELETE concept
RETURN count(*) AS deleted
