"""The data and the recipe of the classifiers that read files."""
