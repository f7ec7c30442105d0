"""The concepts that a debate turns on."""

from psvgraph.stages.signature.candidates import ChosenConcept
from psvgraph.stages.signature.selection import METHODS, select_signature

__all__ = ["METHODS", "ChosenConcept", "select_signature"]
