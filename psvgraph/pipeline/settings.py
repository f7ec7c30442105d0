"""What a run depends on besides its debate and the user's judgements.

There is one rule for all settings: what a run is not given, it keeps from the analysis that it replaces. With
`choose_again` it starts from the defaults. A chat model is asked only by a command that names it.
"""

from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass, field
from typing import Any, Literal

import msgspec

from psvgraph.chat.model import ChatModel, open_chat
from psvgraph.domain import OwnPoint, language_code
from psvgraph.domain.signature import Alignment
from psvgraph.language.kits import PLAIN_VECTORS
from psvgraph.pipeline.ahead import Search
from psvgraph.stages.coding.coder import FEWEST_REQUESTS
from psvgraph.stages.points.selection import PointChoice
from psvgraph.stages.signature.filters import NO_FILTERS, Filters, choose_filters
from psvgraph.stages.stance import baseline
from psvgraph.stages.stance.choice import StoredModel, named_chat, open_model
from psvgraph.stages.stance.local import PREFIX, local_model
from psvgraph.stages.stance.model import StanceModel
from psvgraph.support import InputError, __version__

CONCEPTS = 30
LOCAL = "local"
_CHATS = ("relevance_model", "wording_model")


@dataclass(frozen=True, kw_only=True)
class Options:
    """The arguments of `analyze`, with None for those that were not given. `points` is a code frame."""

    concepts: int | None = None
    own_concepts: tuple[str, ...] = ()
    signature: str | None = None
    filters: tuple[str, ...] | None = None
    stance_model: str | ChatModel | None = None
    chat_model: str | ChatModel | None = None
    group_by: str | None = None
    stakeholders: tuple[str, ...] = ()
    count_copies: bool | None = None
    choose_again: bool = False
    cluster: str | None = None
    points: tuple[OwnPoint, ...] | None = None
    own_points: tuple[OwnPoint, ...] = ()
    max_points: int | None = None
    points_in: str | None = None
    survey: bool | None = None
    paths: bool | None = None
    coder: str | ChatModel | None = None
    max_requests: int | None = None

    @property
    def chat(self) -> ChatModel | None:
        """The chat model for what is not a stance."""
        return named_chat(self.chat_model, self.stance_model or "local")


@dataclass(frozen=True)
class Settings:
    """`model` is None for the baseline. `choose` says when the concepts of an earlier run give way to new ones.

    `earlier_chats` names the chat models that filtered the concepts and worded the points that are kept. The
    `coder` is the name of the chat model that codes, and `coding_chat` is that model if this command named it.
    """

    concepts: int
    own_concepts: tuple[str, ...] = ()
    signature: str = "balanced"
    model: StanceModel | None = None
    filters: Filters = NO_FILTERS
    count_copies: bool = False
    choose: Literal["when due", "now", "never"] = "when due"
    cluster: str | None = None
    points: PointChoice = field(default_factory=PointChoice)
    alignment: Alignment = "joins"
    survey: bool | None = None
    earlier_chats: Mapping[str, str] = field(default_factory=dict)
    coder: str | None = None
    coding_chat: ChatModel | None = None
    max_requests: int | None = None
    search: Search | None = None  # for the points, if a cluster has it under way

    @property
    def selection(self) -> dict[str, Any]:
        """The options of `select_signature`."""
        chosen_by = {"size": self.concepts, "own": self.own_concepts, "method": self.signature}
        return {**chosen_by, "filters": self.filters, "count_copies": self.count_copies}

    def record(self) -> dict[str, Any]:
        """What a result says about how it was made."""
        if_any = {
            "filters": list(self.filters.names),
            "relevance_model": self.filters.chat and self.filters.chat.name,
            "count_copies": self.count_copies,
            "code_frame": [each.text for each in self.points.code_frame],
            "own_points": [each.text for each in self.points.own],
            "point_details": _details(self.points.given),
            "wording_model": self.points.chat and self.points.chat.name,
            "points_in": self.points.language,
            "coder": self.coder,
            "max_requests": self.coder and self.max_requests,
        }
        if_given = {"max_points": self.points.most, "survey": self.survey}
        return {
            "concepts": self.concepts,
            "own_concepts": list(self.own_concepts),
            "signature": self.signature,
            "alignment": self.alignment,
            "stance_model": self.model.name if self.model else baseline.NAME,
            "embedding_model": PLAIN_VECTORS.model,
            "psvgraph": __version__,
            **self.earlier_chats,
            **{key: value for key, value in if_given.items() if value is not None},
            **{key: value for key, value in if_any.items() if value},
        }


def settings_for(options: Options, earlier: Mapping[str, Any] | None = None) -> Settings:
    """`earlier` is the record of the analysis that the run replaces. The user's own concepts and points add up."""
    record = {} if options.choose_again else earlier or {}

    def setting(given: Any, key: str, default: Any = None) -> Any:
        return record.get(key, default) if given is None else given

    concepts = setting(options.concepts, "concepts", CONCEPTS)
    signature = setting(options.signature, "signature", "balanced")
    own_concepts = tuple(dict.fromkeys([*record.get("own_concepts", ()), *options.own_concepts]))
    coding_chat = None if options.coder == LOCAL else open_chat(options.coder)
    coder = coding_chat.name if coding_chat else None if options.coder else record.get("coder")
    if options.max_requests and (options.max_requests < FEWEST_REQUESTS or not coding_chat):
        advice = "Give {max_requests} together with {coder}, or 0 for no cap."
        raise InputError(f"A cap on requests needs a chat model as the coder, and {FEWEST_REQUESTS} at least.", advice)
    points = PointChoice(
        code_frame=_stored_points(record, "code_frame") if options.points is None else options.points,
        own=tuple({each.text: each for each in (*_stored_points(record, "own_points"), *options.own_points)}.values()),
        most=setting(options.max_points, "max_points"),
        language=setting(options.points_in and language_code(options.points_in), "points_in"),
        chat=None if coder else open_chat(options.chat_model),
    )
    if concepts < 0 or not (concepts or own_concepts):
        advice = "Give {concepts} a number such as 30, or add one with {own_concepts}."
        raise InputError("An analysis needs concepts.", advice)
    if (points.most or 0) < 0:
        raise InputError("The number of points cannot be below zero.", "Give {max_points} a number such as 12.")
    paths = record.get("alignment") != "words" if options.paths is None else options.paths
    return Settings(
        concepts=concepts,
        own_concepts=own_concepts,
        signature=signature,
        model=_model(options.stance_model, record.get("stance_model")),
        filters=choose_filters(setting(options.filters, "filters", ()), options.chat),
        count_copies=setting(options.count_copies, "count_copies", False),
        choose="now" if options.choose_again else "when due",
        cluster=options.cluster,
        points=points,
        alignment=alignment_for(signature, paths),
        survey=setting(options.survey, "survey"),
        earlier_chats={key: record[key] for key in _CHATS if key in record},
        coder=coder,
        coding_chat=coding_chat,
        max_requests=setting(options.max_requests, "max_requests") or None,
    )


def alignment_for(signature: str, paths: bool = True) -> Alignment:
    return "words" if not paths else "paths" if signature == "paper" else "joins"


def _details(points: Iterable[OwnPoint]) -> dict[str, dict[str, Any]]:
    """By text, and as JSON would give it back: whatever sets each apart from a claim of which no more is said."""
    details: dict[str, dict[str, Any]] = {}
    for point in points:
        plain = asdict(OwnPoint(point.text))
        for key, value in asdict(point).items():
            if value != plain[key]:
                details.setdefault(point.text, {})[key] = list(value) if isinstance(value, tuple) else value
    return details


def _stored_points(record: Mapping[str, Any], key: str) -> tuple[OwnPoint, ...]:
    details = record.get("point_details", {})
    return tuple(msgspec.convert({"text": text, **details.get(text, {})}, OwnPoint) for text in record.get(key, ()))


def _model(given: str | ChatModel | None, earlier: str | None) -> StanceModel | None:
    """A chat model or a trained one that is not named again serves only as long as nothing new is asked of it."""
    if given is not None:
        return open_model(given)
    if earlier is None or earlier.startswith(PREFIX):
        return local_model(earlier or "")
    return None if earlier == baseline.NAME else StoredModel(earlier)
