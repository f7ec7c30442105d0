"""The recipe for the matcher of points. docs/matching.md gives the commands."""
