"""Scores stance models, points, aggregation, signatures and counter links on labelled files. Nothing is stored."""

from psvgraph.evaluation.agreement import evaluate_agreement
from psvgraph.evaluation.counters import evaluate_counters
from psvgraph.evaluation.points import evaluate_points
from psvgraph.evaluation.signature import evaluate_signature
from psvgraph.evaluation.stance import evaluate_stance

__all__ = ["evaluate_agreement", "evaluate_counters", "evaluate_points", "evaluate_signature", "evaluate_stance"]
