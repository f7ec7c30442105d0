"""The recipe of the small networks that read stances and points. They learn from larger ones, and from labels."""
