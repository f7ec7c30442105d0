"""Each argument's stance toward each concept."""
