"""Runs the method again on a stored issue, for a removal or for a correction that needs a new reading."""

from dataclasses import replace
from functools import partial

from msgspec.structs import asdict

from psvgraph.chat.model import ChatModel
from psvgraph.domain import Analysis, Debate, Issue, Judgements
from psvgraph.domain.judgements import Reframe
from psvgraph.graph.conceptnet import ensure_core
from psvgraph.graph.database import Graph
from psvgraph.pipeline.kept import Earlier
from psvgraph.pipeline.method import analyze_debate
from psvgraph.pipeline.settings import Options, settings_for
from psvgraph.stages.stakeholders.again import groups_again
from psvgraph.stages.stance.choice import ModelNeededError, StoredModel
from psvgraph.stages.stance.local import LocalModel
from psvgraph.support import Progress


def revise(
    graph: Graph,
    issue: Issue,
    judgements: Judgements,
    stance_model: str | ChatModel | None,
    progress: Progress,
    *,
    debate: Debate | None = None,
    frame: Reframe | None = None,
) -> Analysis:
    """The `judgements` are published with it, or not at all. It may get another `debate` or `frame` too."""
    ensure_core(graph, progress)
    record = {**issue.record, **(asdict(frame) if frame else {})}
    settings = settings_for(Options(stance_model=stance_model), record)
    settings = replace(settings, choose="never", alignment=record["alignment"])
    earlier, groups = Earlier(issue, debate or issue.debate, settings), partial(groups_again, issue)
    if not stance_model and isinstance(settings.model, LocalModel) and record["stance_model"] != settings.model.name:
        try:  # The stances of an earlier release's local model stay until a model has to run.
            stored = replace(earlier, settings=replace(settings, model=StoredModel(record["stance_model"])))
            return analyze_debate(graph, stored, judgements, groups, progress)
        except ModelNeededError:
            pass
    return analyze_debate(graph, earlier, judgements, groups, progress)
