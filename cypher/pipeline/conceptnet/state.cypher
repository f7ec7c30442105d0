// What has been loaded of ConceptNet
OPTIONAL MATCH (state:PsvState {name: 'conceptnet'})
RETURN coalesce(state.cores, []) AS cores, coalesce(state.revision, 'empty') AS revision
