"""The order of the stages, what is stored between them, and the work that is kept. Start at `method.py`."""
