"""Where people overrule the model."""
