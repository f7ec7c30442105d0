"""Everything that is written for a reader: the page, `result.json`, exports, the review sheet and the wording."""
