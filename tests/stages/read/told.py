from psvgraph.cli.console import as_flag


def told(debate):
    """Its notes as the command line words them."""
    return tuple(note.for_analyst(as_flag) for note in debate.notes)
