"""Find the common ground and the divides in a debate."""
