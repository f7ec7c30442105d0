"""`python -m psvgraph` is the `psvgraph` command."""

from psvgraph.cli.main import main

main(prog_name="psvgraph")
