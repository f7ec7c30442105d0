"""The recipe for the matcher of points. README.md gives the commands."""
