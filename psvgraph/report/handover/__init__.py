"""Files to hand over: the briefing for Word, Markdown and the web, and the workbook."""
