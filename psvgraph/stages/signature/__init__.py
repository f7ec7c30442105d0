"""The concepts that a debate turns on. `selection.py` is the stage as a whole."""
