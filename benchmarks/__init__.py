"""Measurements of speed and accuracy, and the fitting of the models. See README.md."""
