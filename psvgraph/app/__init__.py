"""The workbench: a local web app for the whole job. Like the command line, it goes through `api` alone."""
