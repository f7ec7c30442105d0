"""Measurements of speed and accuracy, and the fitting of the stance head. See docs/accuracy.md and docs/speed.md."""
