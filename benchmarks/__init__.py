"""Measurements of speed and accuracy, and the fitting of the models. See docs/accuracy.md and docs/speed.md."""
