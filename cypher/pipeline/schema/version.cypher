// The number of the last migration that was applied
OPTIONAL MATCH (schema:PsvState {name: 'schema'})
RETURN coalesce(schema.version, 0) AS version
