"""Who is speaking: the groups that arguments belong to."""
