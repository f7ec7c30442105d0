"""The public functions, one for each command. `psvgraph` exports them."""
