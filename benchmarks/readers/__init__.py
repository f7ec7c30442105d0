"""Fits every weight of a small network on many texts at once, and packs the changes into a small file."""
