"""What the groups share and what they dispute."""
