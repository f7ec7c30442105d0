// Every run ends by deleting the unused concepts that came from text. Without this, it reads all of ConceptNet.
CREATE INDEX psvgraph_concept_source IF NOT EXISTS FOR (concept:PsvConcept) ON (concept.source);
