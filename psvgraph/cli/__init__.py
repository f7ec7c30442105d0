"""The `psvgraph` command. Only this package prints or exits."""
