"""What the groups share and what they dispute. `verdicts.py` decides what is common ground and what is a divide."""
