"""The recipe of the local stance model."""
