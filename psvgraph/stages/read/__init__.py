"""Files into debates."""
