"""The concepts that a debate turns on."""

from psvgraph.signature.candidates import Perspective
from psvgraph.signature.selection import METHODS, select_signature

__all__ = ["METHODS", "Perspective", "select_signature"]
