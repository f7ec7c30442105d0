// Keep other loads waiting until this transaction ends, and tell how far the core has come
MERGE (state:PsvState {name: 'conceptnet'})
SET state.locked = true
REMOVE state.locked
RETURN state.core AS core, state.core_edges AS core_edges, coalesce(state.edges, 0) AS edges
