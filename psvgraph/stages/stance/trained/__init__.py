"""Models that `psvgraph train stance` wrote. They need the `train` extra."""
