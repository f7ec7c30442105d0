"""Text into sentences, lemmas, phrases and vectors."""
