"""The steps of the method. Each takes values and returns values; `psvgraph.pipeline` puts them in order."""
