"""How a text in any other language is cut up, and what was fitted to the multilingual models."""
