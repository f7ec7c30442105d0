// Record that a migration was applied
// :param version => 1
MERGE (schema:PsvState {name: 'schema'})
SET schema.version = CASE WHEN schema.version > $version THEN schema.version ELSE $version END
