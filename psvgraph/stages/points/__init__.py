"""Points: what people say, and who makes or denies each."""
