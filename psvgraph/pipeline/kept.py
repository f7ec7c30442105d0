"""What a run takes over from the analysis that it replaces."""

import json
import re
from dataclasses import dataclass, field, replace
from typing import Any

import msgspec

from psvgraph.domain import Chosen, Corrections, Debate, FoundPoint
from psvgraph.graph import issues
from psvgraph.graph.database import Graph
from psvgraph.graph.signature import texts_and_concepts
from psvgraph.pipeline.settings import Settings
from psvgraph.stages.outcome.model import OutcomeModel, load_model
from psvgraph.stages.signature.own import own_names
from psvgraph.stages.stance.choice import stance_code
from psvgraph.stages.stance.local import PREFIX, local_model
from psvgraph.support import Progress, listed

DUE = 0.25  # Concepts are chosen again once this share of the arguments has come or gone.
_DEPENDS_ON = ("concepts", "signature", "filters", "relevance_model", "count_copies")
_FILTER_NOTE = re.compile(r"The (\w+) filter took out: (?:nothing|(.*))\.")


@dataclass(frozen=True)
class Earlier:
    """`issue` has the properties of the published issue. Without one, all is empty."""

    issue: dict[str, Any] = field(default_factory=dict)
    texts: tuple[str, ...] = ()
    chosen: Chosen | None = None

    @property
    def corrections(self) -> Corrections:
        return Corrections.from_json(self.issue.get("psv_corrections"))

    @property
    def record(self) -> dict[str, Any]:
        return dict(json.loads(self.issue.get("method", "{}")))

    @property
    def points(self) -> list[FoundPoint]:
        return msgspec.json.decode(self.issue.get("psv_points", "[]"), type=list[FoundPoint])

    def with_what_was_given(self, settings: Settings, progress: Progress) -> Settings:
        """The user's own concepts, points and code frame need not be named again."""
        record, given = self.record if settings.choose == "when due" else {}, settings.points
        concepts, points = record.get("own_concepts", []), record.get("own_points", [])
        frame = given.code_frame or tuple(record.get("code_frame", ()))
        stay = [f"“{name}”" for name in own_names(concepts) if name not in own_names(settings.own_concepts)]
        if stay:
            settings = replace(settings, own_concepts=tuple(dict.fromkeys([*concepts, *settings.own_concepts])))
        stay += [f"“{text}”" for text in points if text not in given.own]
        stay += ["your code frame"] * (frame != given.code_frame)
        if stay:
            progress.note(f"Kept from the earlier run: {listed(stay)}. --choose-again keeps only what you name again.")
        own = tuple(dict.fromkeys([*points, *given.own]))
        return replace(settings, points=replace(given, code_frame=frame, own=own))

    def keeps_points(self, settings: Settings, kept: Chosen | None) -> bool:
        """They stay as long as the concepts are `kept`, if there are any."""
        record = settings.record()
        same = all(self.record.get(key) == record.get(key) for key in ("max_points", "wording_model"))
        return settings.choose == "never" or bool(kept and same and any(each.origin for each in self.points))

    def concepts(self, debate: Debate, settings: Settings, progress: Progress) -> Chosen | None:
        """They stay until it is time to choose again, since each new one means that every argument is read again."""
        if self.chosen is None or settings.choose == "now":
            return None
        now, before = {argument.text for argument in debate.arguments}, set(self.texts)
        chosen = replace(self.chosen, changes=self.chosen.changes + max(len(now - before), len(before - now)))
        if settings.choose == "never":
            return chosen
        same = all(self.record.get(key) == settings.record().get(key) for key in _DEPENDS_ON)
        if not same or self.issue.get("question") != debate.question or chosen.changes > DUE * chosen.arguments:
            return None
        progress.note("The earlier concepts are kept, and any points. --choose-again chooses them afresh.")
        return chosen

    def code(self, settings: Settings, progress: Progress) -> str:
        """The stamp of the stances that may be used again. A correction changes no stance but those that it names."""
        stored, code = self.issue.get("psv_stance_code", ""), stance_code(settings.model)
        same_model = self.record.get("stance_model") == settings.record()["stance_model"]
        if same_model and settings.choose == "never":
            return str(stored)
        was_local = self.record.get("stance_model", "").startswith(PREFIX) and settings.model is local_model()
        if (same_model and stored != code) or (was_local and not same_model):
            progress.note("Another version of psvgraph gave the stored stances, so all are predicted again.")
        return code

    def outcome_model(self, progress: Progress) -> OutcomeModel:
        """The user's own, if that gave the stored verdict."""
        if own := self.issue.get("psv_outcome_model"):
            return msgspec.json.decode(own, type=OutcomeModel)
        model, verdict = load_model(), json.loads(self.issue.get("psv_outcome", "null"))
        if verdict and (verdict["method"], verdict["trained_on"]) != (model.method, model.trained_on):
            progress.note("The verdict was another model's. Name it again with `psvgraph outcome predict --model`.")
        return model


def read_earlier(graph: Graph, name: str) -> Earlier:
    if (issue := issues.find(graph, name)) is None:
        return Earlier()
    texts, concepts = texts_and_concepts(graph, issue["uid"])
    chosen = msgspec.json.decode(issue.get("psv_chosen", "null"), type=Chosen | None) or Chosen(concepts, len(texts))
    # In release 0.1, only the notes say what the filters took out.
    noted = {m[1]: m[2].split(", ") if m[2] else [] for m in map(_FILTER_NOTE.fullmatch, issue["notes"]) if m}
    return Earlier(issue, tuple(texts), replace(chosen, filtered=chosen.filtered or noted))
