"""Everything but the debate and its corrections that the vectors depend on."""

import os
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Literal

from psvgraph.chat.model import ChatModel, open_chat
from psvgraph.domain import Debate
from psvgraph.domain.signature import Alignment
from psvgraph.language import embedding
from psvgraph.stages.points.own import read_code_frame, statements
from psvgraph.stages.points.selection import PointChoice
from psvgraph.stages.signature.filters import NO_FILTERS, Filters, choose_filters
from psvgraph.stages.stakeholders.choice import GroupChoice
from psvgraph.stages.stance import baseline
from psvgraph.stages.stance.choice import StoredModel, named_chat, open_model
from psvgraph.stages.stance.local import local_model
from psvgraph.stages.stance.model import StanceModel
from psvgraph.support import File, InputError, Progress, __version__


@dataclass(frozen=True)
class Settings:
    """`model` is None for the baseline. `choose` says when the concepts of an earlier run give way to new ones."""

    concepts: int
    own_concepts: tuple[str, ...] = ()
    signature: str = "balanced"
    model: StanceModel | None = None
    filters: Filters = NO_FILTERS
    count_copies: bool = False
    choose: Literal["when due", "now", "never"] = field(default="when due", kw_only=True)
    cluster: str | None = field(default=None, kw_only=True)
    points: PointChoice = field(default_factory=PointChoice, kw_only=True)
    alignment: Alignment = field(default="joins", kw_only=True)

    @property
    def selection(self) -> dict[str, Any]:
        """The options of `select_signature`."""
        chosen_by = {"size": self.concepts, "own": self.own_concepts, "method": self.signature}
        return {**chosen_by, "filters": self.filters, "count_copies": self.count_copies}

    def record(self) -> dict[str, Any]:
        """What a result says about how it was made."""
        optional = {
            "filters": list(self.filters.names),
            "relevance_model": self.filters.chat and self.filters.chat.name,
            "count_copies": self.count_copies,
            "code_frame": list(self.points.code_frame),
            "own_points": list(self.points.own),
            "wording_model": self.points.chat and self.points.chat.name,
        }
        return {
            "concepts": self.concepts,
            "own_concepts": list(self.own_concepts),
            "signature": self.signature,
            "alignment": self.alignment,
            "stance_model": self.model.name if self.model else baseline.NAME,
            "embedding_model": embedding.MODEL,
            "psvgraph": __version__,
            **({} if self.points.most is None else {"max_points": self.points.most}),
            **{key: value for key, value in optional.items() if value},
        }


def plan(
    debate: Debate,
    progress: Progress,
    *,
    concepts: int,
    own_concepts: Iterable[str],
    signature: str,
    filters: Iterable[str],
    stance_model: str | ChatModel,
    chat_model: str | ChatModel | None,
    group_by: str | None,
    stakeholders: Iterable[str],
    count_copies: bool,
    choose_again: bool,
    cluster: str | None,
    points: File | Iterable[str] | None,
    own_points: Iterable[str],
    max_points: int | None,
    paths: bool,
) -> tuple[Settings, GroupChoice]:
    """From the arguments of `analyze` to those of the pipeline."""
    chat = named_chat(chat_model, stance_model)
    own = names(own_concepts)
    if concepts < 0 or not (concepts or own):
        raise InputError("An analysis needs concepts. Give --concepts a number such as 30, or add one with --concept.")
    if max_points is not None and max_points < 0:
        raise InputError("The number of points cannot be below zero. Give --max-points a number such as 12.")
    if isinstance(points, str | os.PathLike):
        points = read_code_frame(Path(points), debate.question, progress)
    settings = Settings(
        concepts,
        own,
        signature,
        open_model(stance_model),
        choose_filters(filters, chat),
        count_copies,
        choose="now" if choose_again else "when due",
        cluster=cluster,
        points=PointChoice(statements(points or ()), statements(own_points), max_points, open_chat(chat_model)),
        alignment=alignment_for(signature, paths),
    )
    return settings, GroupChoice(group_by, names(stakeholders), chat, debate.follows)


def alignment_for(signature: str, paths: bool = True) -> Alignment:
    return "words" if not paths else "paths" if signature == "paper" else "joins"


def stored_settings(record: Mapping[str, Any], stance_model: str | ChatModel | None) -> Settings:
    """Those of a stored issue, with its concepts kept. No chat model is asked unless it is named again."""
    name = record["stance_model"]
    if stance_model or name in (baseline.NAME, local_model().name):
        model = open_model(stance_model or name.partition(":")[0])
    else:
        model = StoredModel(name)
    judge = record.get("relevance_model")
    filters = Filters(tuple(record.get("filters", ())), ChatModel(judge) if judge else None)
    own, copies = tuple(record["own_concepts"]), record.get("count_copies", False)
    given, writer = (tuple(record.get(key, ())) for key in ("code_frame", "own_points")), record.get("wording_model")
    points = PointChoice(next(given), next(given), record.get("max_points"), ChatModel(writer) if writer else None)
    settings = Settings(record["concepts"], own, record["signature"], model, filters, copies, choose="never")
    return replace(settings, points=points, alignment=record.get("alignment", "paths"))


def names(given: Iterable[str]) -> tuple[str, ...]:
    return (given,) if isinstance(given, str) else tuple(given)
