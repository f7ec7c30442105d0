"""Arguments to the ConceptNet concepts that they evoke."""
