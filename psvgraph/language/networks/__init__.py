"""Fetches pretrained networks, builds their graphs with the fitted changes, and runs them."""
