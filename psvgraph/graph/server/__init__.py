"""The Neo4j server that psvgraph fetches and runs for a user who has none."""
