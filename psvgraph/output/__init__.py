"""An analysis as words and files."""
