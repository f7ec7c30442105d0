"""The concepts that a debate turns on."""
