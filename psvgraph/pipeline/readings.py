"""Puts what the models said in a run into the form in which it is stored."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from psvgraph.domain import (
    EN,
    Column,
    Concept,
    ConceptReading,
    Debate,
    FoundPoint,
    Link,
    Provenance,
    Readings,
    Signature,
    Stances,
)
from psvgraph.graph.database import Graph
from psvgraph.graph.surveys import points_beside
from psvgraph.language.coefficients import usual_favor
from psvgraph.language.embedding import Embedder
from psvgraph.language.english.words import identity
from psvgraph.language.kits import kit_for
from psvgraph.pipeline.kept import Earlier
from psvgraph.pipeline.settings import Settings
from psvgraph.stages.points.recurrence import same_points
from psvgraph.stages.signature.own import own_names
from psvgraph.stages.stance import baseline
from psvgraph.stages.stance.chat import bare_note
from psvgraph.stages.stance.local import LocalModel
from psvgraph.stages.stance.sides import expected_stance, firm_leans, reversal_warning
from psvgraph.support import Note, Progress, note


def concept_readings(
    signature: Signature, stances: Stances, sources: Mapping[str, Provenance], settings: Settings, embedder: Embedder
) -> tuple[ConceptReading, ...]:
    """One that the run neither chose nor was given is there on request of a judgement."""
    wanted = {identity(each.name) for each in signature.chosen.perspectives}
    wanted |= set(map(identity, own_names(settings.own_concepts)))
    readings = []
    favors = usual_favor(embedder.embed(signature.wordings), embedder.kit).tolist()
    for chosen, usual in zip(signature.concepts, favors, strict=True):
        name = chosen.name
        evoked = {row: each[name] for row, each in enumerate(signature.evoked) if name in each}
        reading = ConceptReading(
            source=sources[name],
            column=Column.of(stances[name]),
            on_request=identity(name) not in wanted,
            concept=Concept(name, chosen.reason, chosen.subject, usual, signature.joined_to(name), chosen.score),
            links={row: Link(how.via, how.written, how.triples) for row, how in evoked.items()},
            named_by=frozenset(row for row, how in evoked.items() if how.named),
        )
        readings.append(reading)
    return tuple(readings)


def same_points_of(
    graph: Graph, debate: Debate, points: Sequence[FoundPoint], progress: Progress
) -> tuple[tuple[str, str], ...]:
    """The ids of the claims that the survey's other questions have too, each with its id there."""
    points = [each for each in points if each.kind == "claim"]
    if not (debate.part_of and points and (others := points_beside(graph, debate.part_of, debate.name))):
        return ()
    with progress.stage("Finding the points that recur"):
        kit = kit_for(*(point.language for point in points))
        pairs = same_points([point.text for point in points], [text for _, text in others], progress, kit)
    return tuple(sorted({(points[own].id, others[other][0]) for own, other in pairs}))


def with_notes(readings: Readings, earlier: Earlier) -> Readings:
    """On the filters, on sides that seem reversed, and on stances that are not what they seem."""
    notes = [
        note("filtered", "The {which} filter took out: {names}.", which=which, names=", ".join(some) or "nothing")
        for which, some in readings.chosen.filtered.items()
    ]
    pro_stance, warning = _side_warning(readings, earlier)
    notes += warning
    if aside := earlier.debate.set_aside:
        notes.append(note("set_aside", "A model failed on the answers with these ids: {ids}.", ids=", ".join(aside)))
    if earlier.settings.model is None:
        notes.append(note("baseline", baseline.CAUTION, "public"))
    if bare := sum(len(each.column.bare) for each in readings.concepts):
        says = bare_note(bare, len(readings.concepts) * len(earlier.debate.arguments))
        notes.append(note("bare_labels", "{text}", "reader", text=says))
    return replace(readings, notes=tuple(notes), pro_stance=pro_stance)


def _side_warning(readings: Readings, earlier: Earlier) -> tuple[tuple[str, str, int] | None, list[Note]]:
    """The model reads the question once, and only where it is at hand and costs nothing."""
    question, settings = earlier.debate.question, earlier.settings
    subject = next((each for each in readings.concepts if each.concept.subject), None)
    if not (question and subject and (leans := firm_leans(earlier.debate.arguments, subject.column.stances()))):
        return None, []
    name, read = subject.concept.name, earlier.readings and earlier.readings.pro_stance
    if not read or read[:2] != (question, name):
        if (
            not isinstance(settings.model, LocalModel)
            or earlier.revises
            or settings.cluster
            or earlier.debate.language != EN
        ):
            return None, []
        read = question, name, expected_stance(question, name, settings.model)
    return read, reversal_warning(name, leans[0], read[2])
