"""Which side is likely to win, from persuasiveness, counterarguments and stance vectors."""
