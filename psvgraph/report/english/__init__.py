"""The briefing's own words: every sentence, heading, column title and caption that the code of `report` writes."""
