"""Chat models, through the `openai` package. Nothing here runs unless the user names such a model."""
