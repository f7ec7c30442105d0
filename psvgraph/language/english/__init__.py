"""All that holds for English alone: its grammar, its word lists, and what was fitted to the English models."""
