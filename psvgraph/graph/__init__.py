"""The one layer that talks to Neo4j."""
