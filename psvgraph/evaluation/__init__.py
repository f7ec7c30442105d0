"""Scores stance models, aggregation methods and signatures on labelled files. Nothing is stored."""

from psvgraph.evaluation.agreement import evaluate_agreement
from psvgraph.evaluation.signature import evaluate_signature
from psvgraph.evaluation.stance import evaluate_stance

__all__ = ["evaluate_agreement", "evaluate_signature", "evaluate_stance"]
