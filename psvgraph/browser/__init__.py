"""What Neo4j Browser needs to show the graph well."""
