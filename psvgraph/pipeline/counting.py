"""From an issue's readings and judgements to every number about it. No model runs, and nothing is stored."""

from collections.abc import Callable
from dataclasses import replace

from psvgraph.domain import Analysis, Grouping, Issue, Vectors
from psvgraph.stages.corrections.account import account_of
from psvgraph.stages.corrections.apply import judged
from psvgraph.stages.corrections.groups import with_moves
from psvgraph.stages.corrections.outcome import with_current_concepts
from psvgraph.stages.findings.stage import analyze_groups

FormGroups = Callable[[Vectors], Grouping]


def count(issue: Issue, vectors: Vectors | None = None, method: str = "P0", compared: str = "concepts") -> Analysis:
    """Give its `vectors` if they are at hand. The pairs of groups are scored by `method` on what is `compared`."""
    vectors = vectors or judged(issue)
    analysis = analyze_groups(vectors, issue.grouping, method, compared)
    outcome = with_current_concepts(issue.prediction.outcome, vectors) if issue.prediction else None
    return replace(analysis, outcome=outcome, corrections=account_of(issue, analysis))


def grouped(issue: Issue, vectors: Vectors, form_groups: FormGroups) -> Issue:
    """With newly formed groups, to which the user's moves are applied."""
    return replace(issue, grouping=with_moves(form_groups(vectors), vectors.arguments, issue.judgements.moves))
