"""What a run takes over from the analysis that it replaces."""

import hashlib
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any

import msgspec

from psvgraph.domain import (
    USER,
    Chosen,
    Debate,
    FoundPoint,
    Issue,
    Known,
    PointReading,
    Prose,
    Provenance,
    Reading,
    Readings,
)
from psvgraph.domain.judgements import Reframe
from psvgraph.graph import conceptnet
from psvgraph.graph.database import Graph
from psvgraph.pipeline.settings import Settings
from psvgraph.stages.outcome.model import OutcomeModel, load_model
from psvgraph.stages.points.matcher import matcher_name
from psvgraph.stages.points.usage import is_held
from psvgraph.stages.stance.choice import StoredModel, stance_code
from psvgraph.support import Progress, code_stamp, note

DUE = 0.25  # Concepts are chosen again once this share of the arguments has come or gone.
_CONCEPTS_DEPEND_ON = ("concepts", "signature", "filters", "relevance_model", "count_copies")
_POINTS_DEPEND_ON = ("max_points", "wording_model", "coder", "points_in")


@dataclass(frozen=True)
class Earlier:
    """The stored `issue`, if there is one, as a run on `debate` with these `settings` sees it."""

    issue: Issue | None
    debate: Debate
    settings: Settings

    @property
    def readings(self) -> Readings | None:
        return self.issue.readings if self.issue else None

    @property
    def revises(self) -> bool:
        """A run for the sake of a correction or a removal changes no reading but those that it must."""
        return self.settings.choose == "never"

    def is_up_to_date(self, graph: Graph) -> bool:
        """An answer that a model failed on is tried again."""
        if not self.issue or self.settings.choose == "now" or self.issue.debate.set_aside:
            return False
        readings = self.issue.readings
        return (
            self.issue.version.fingerprint == fingerprint(graph, self.debate, self.settings)
            and readings.points_sought
            and all(self._serves(each.source, self.stance_source) for each in readings.concepts)
            and all(map(self._is_current, readings.points))
        )

    def concepts(self, progress: Progress) -> Chosen | None:
        """They stay until it is time to choose again, since each new one means that every argument is read again."""
        if not self.issue or self.settings.choose == "now":
            return None
        now, before = ({each.text for each in debate.arguments} for debate in (self.debate, self.issue.debate))
        chosen = self.issue.readings.chosen
        chosen = replace(chosen, changes=chosen.changes + max(len(now - before), len(before - now)))
        if self.revises:
            return chosen
        same = self._has_same(_CONCEPTS_DEPEND_ON) and self.issue.debate.question == self.debate.question
        if not same or self.issue.debate.language != self.debate.language or chosen.changes > DUE * chosen.arguments:
            return None
        says, advice = "The earlier concepts are kept, and any points.", "{choose_again} chooses them afresh."
        progress.tell(note("kept_concepts", says, advice=advice))
        return chosen

    def keeps_points(self, concepts_kept: bool) -> bool:
        """Found points stay as long as the concepts do, unless a code frame had taken their place.

        Those of a chat model stay until they are chosen again, since their codes were paid for.
        """
        if not (self.issue and (concepts_kept or (self.settings.coder and self.settings.choose != "now"))):
            return False
        if self.issue.record.get("code_frame") and not self.settings.points.code_frame:
            return False
        found = any(each.source != USER for each in self.issue.readings.known_points)
        return self.revises or (found and self._has_same(_POINTS_DEPEND_ON))

    @property
    def stance_source(self) -> Provenance:
        return Provenance(
            self.settings.record()["stance_model"], stance_code(self.settings.model), self.debate.question
        )

    def point_source(self, point: FoundPoint) -> Provenance:
        """A correction asks no chat model. What one said stays whatever our code does, since it was paid for."""
        if self.settings.coder and not self.revises:
            return Provenance(self.settings.coder, "", self.debate.question)
        code = code_stamp("language", "stages/stance", "stages/points")
        return Provenance(matcher_name(point.language, *self.debate.languages), code, self.debate.question)

    def stances(self, progress: Progress) -> tuple[Known, dict[str, Provenance]]:
        """Those on concepts that can be used again, and who gave them, by wording. Which count is decided afresh."""
        every = {each.concept.name: each for each in (self.readings.concepts if self.readings else ())}
        now = self.stance_source
        known, sources = self._known(every, lambda source: self._serves(source, now))
        if not sources and any(_same_kind(each.source, now) and each.source[:2] != now[:2] for each in every.values()):
            progress.note("Another version of psvgraph gave the stored stances, so all are predicted again.")
        return {pair: stance._replace(counted=False) for pair, stance in known.items()}, sources

    def matches(self, points: Iterable[FoundPoint]) -> tuple[Known, dict[str, Provenance]]:
        """The same for these points. One that was reworded keeps its readings, unlike one that is explained anew."""
        read = {_as_asked(each.point): each for each in (self.readings.points if self.readings else ())}
        every = {each.text: read[_as_asked(each)] for each in points if _as_asked(each) in read}
        usable = {text: each for text, each in every.items() if self.revises or self._is_current(each)}
        return self._known(usable, lambda source: True)

    def _is_current(self, reading: PointReading) -> bool:
        """While a coder is not named, nothing is asked that need not be. One that coded a sample may have a new cap."""
        if self.settings.coder and not self.settings.coding_chat and self._has_same(["coder"]):
            return True
        is_same = reading.source == self.point_source(reading.point)
        return is_same and (not reading.taught or self._has_same(["max_requests"]))

    def prose(self, points: Iterable[FoundPoint]) -> Prose | None:
        """A chat model's summary goes with any wording that it was shown, since it may echo that."""
        prose = self.readings.prose if self.readings else None
        before = {(each.id, each.text) for each in self.readings.known_points} if self.readings else set()
        return prose if before <= {(each.id, each.text) for each in points} else None

    def outcome_model(self, progress: Progress) -> OutcomeModel:
        """The user's own, if that gave the stored verdict."""
        if self.issue and self.issue.outcome_model:
            return msgspec.json.decode(self.issue.outcome_model, type=OutcomeModel)
        model, verdict = load_model(), self.issue and self.issue.prediction and self.issue.prediction.outcome
        if verdict and verdict.trained_on != model.trained_on:
            progress.note("The verdict was another model's. Name it again with `psvgraph outcome predict --model`.")
        return model

    def _serves(self, source: Provenance, now: Provenance) -> bool:
        if self.revises:
            return source.model == now.model
        if isinstance(self.settings.model, StoredModel):
            return source._replace(code=now.code) == now
        return source == now

    def _known(
        self, every: Mapping[str, Reading], serves: Callable[[Provenance], bool]
    ) -> tuple[Known, dict[str, Provenance]]:
        if not self.issue:
            return {}, {}
        usable = {wording: each for wording, each in every.items() if serves(each.source)}
        known = {
            (argument.text, wording): stance
            for wording, each in usable.items()
            for argument, voice, stance in zip(
                self.issue.debate.arguments, self.issue.roster.voice, each.column.stances(), strict=True
            )
            if voice
        }
        return known, {wording: each.source for wording, each in usable.items()}

    def _has_same(self, keys: Iterable[str]) -> bool:
        now = self.settings.record()
        return bool(self.issue and all(self.issue.record.get(key) == now.get(key) for key in keys))


def own_frame(record: Mapping[str, Any]) -> Reframe:
    """The user's own points and concepts among an issue's settings."""
    return msgspec.convert({"code_frame": (), "own_points": (), "own_concepts": (), **record}, Reframe)


def fingerprint(graph: Graph, debate: Debate, settings: Settings) -> str:
    """Of all that readings depend on, but for the models' code and the judgements, which each reading answers for."""
    inputs = repr((debate, sorted(settings.record().items()), conceptnet.revision(graph)))
    return hashlib.sha256(inputs.encode(errors="replace")).hexdigest()


def _as_asked(point: FoundPoint) -> tuple[object, ...]:
    return point.id, point.kind, point.description, point.examples, is_held(point)


def _same_kind(one: Provenance, other: Provenance) -> bool:
    return one.model.partition(":")[0] == other.model.partition(":")[0] == "local" or one.model == other.model
