// Record how many edges of a core, known by its SHA-256 sum, are in
// :param core => "0f3a"
// :param edges => 20000
// :param finished => false
MATCH (state:PsvState {name: 'conceptnet'})
SET state.core = $core, state.core_edges = $edges
WITH state WHERE $finished
SET state.cores = coalesce(state.cores, []) + $core
