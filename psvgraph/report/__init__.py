"""The report: one HTML file, and the pictures in it."""
