// Record that edges were added
// :param added => 0
MATCH (state:PsvState {name: 'conceptnet'})
WHERE $added > 0
SET state.edges = coalesce(state.edges, 0) + $added, state.revision = randomUUID()
