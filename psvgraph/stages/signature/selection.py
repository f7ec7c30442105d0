"""The stage as a whole: from an aligned draft to the concepts that the model is asked about."""

from collections import defaultdict
from collections.abc import Container, Iterable, Sequence
from dataclasses import replace

from psvgraph.domain import SIDES, Chosen, ChosenConcept, Debate, Overrides, Signature
from psvgraph.graph.database import Graph
from psvgraph.graph.signature import add_mentions, copy_evocations, count_concepts, read_evocations
from psvgraph.language.embedding import Embedder
from psvgraph.language.english.words import identity
from psvgraph.language.sentences import ParsedText
from psvgraph.stages.signature.balanced import select_balanced
from psvgraph.stages.signature.candidates import Candidate
from psvgraph.stages.signature.filters import NO_FILTERS, Filters
from psvgraph.stages.signature.own import own_mentions, own_names
from psvgraph.stages.signature.paper import select_as_paper
from psvgraph.stages.signature.subject import Subject, find_subject
from psvgraph.support import SILENT, InputError, Progress

METHODS = ("balanced", "paper")


def select_signature(
    graph: Graph,
    uid: str,
    debate: Debate,
    parsed: Sequence[ParsedText],
    embedder: Embedder,
    overrides: Overrides | None = None,
    kept: Chosen | None = None,
    progress: Progress = SILENT,
    *,
    size: int = 30,
    own: Iterable[str] = (),
    method: str = "balanced",
    filters: Filters = NO_FILTERS,
    count_copies: bool = False,
    already_read: Container[str] = (),
) -> Signature:
    """Choose up to `size` concepts, or take those `kept`, and add the user's.

    A dropped concept that was `already_read` is read on, so that bringing it back needs no model.
    """
    if method not in METHODS:
        raise InputError(f"There is no way of choosing concepts named {method!r}. Use balanced or paper.")
    overrides = overrides or Overrides()
    names = own_names([*own, *overrides.added])
    with progress.stage("Choosing concepts"):
        unread = {row for row, text in enumerate(parsed) if not text.sentences}
        counts, rows = count_concepts(graph, uid, count_copies, unread)
    evoked = [Candidate(**each) for each in counts]
    counted = replace(debate, arguments=tuple(debate.arguments[row] for row in rows))
    subject = find_subject(counted, evoked)
    forms = defaultdict(list)
    for candidate in evoked:
        forms[identity(candidate.name)].append(candidate.name)
    if kept is None:
        choices = _choose(counted, evoked, size, method, subject, names, embedder)
        filtered = _filtered(counted, choices, names, method, filters, progress)
        left = [each for each in choices if not any(each.name in some for some in filtered.values())]
        if choices and not (left or names):
            raise InputError(
                "The filters took out every concept.", "Leave out {filters}, or add one with {own_concepts}."
            )
        chosen = Chosen(left, len(debate.arguments), 0, filtered)
    else:  # What only a removed text had goes with it.
        filtered = {key: [name for name in some if identity(name) in forms] for key, some in kept.filtered.items()}
        left = [each for each in kept.perspectives if identity(each.name) in forms]
        chosen = replace(kept, perspectives=left, filtered=filtered)
    concepts = _corrected(chosen.perspectives, names, overrides, subject, already_read)
    if kept is None and all(each.name in overrides.hidden for each in concepts):  # A removal may leave none.
        raise InputError(
            f"No concept recurs in {debate.name!r}.",
            "Bring more answers, or name concepts yourself with {own_concepts}.",
        )
    for each in concepts:
        if each.reason == "user":
            add_mentions(graph, uid, each.name, own_mentions(debate, parsed, each.name))
        elif each.name not in forms[identity(each.name)]:
            # New arguments can change which form of a kept concept is written most, and so which node they evoke.
            copy_evocations(graph, uid, forms[identity(each.name)], each.name)
    return Signature(concepts, chosen, read_evocations(graph, uid, [each.name for each in concepts]))


def _choose(
    debate: Debate,
    evoked: list[Candidate],
    size: int,
    method: str,
    subject: Subject,
    own: Sequence[str],
    embedder: Embedder,
) -> dict[ChosenConcept, str]:
    """Each with its lemma."""
    taken = {identity(name) for name in own}
    candidates, sided = [c for c in evoked if identity(c.name) not in taken], _is_sided(debate)
    if method == "paper":
        choices = select_as_paper(candidates, size, sided)
    else:
        choices = select_balanced(candidates, size, sided, subject, own, embedder, len(debate.arguments))
    return {
        ChosenConcept(c.name, why, round(score, 4), subject.is_named_by(c.name)): c.lemma for c, why, score in choices
    }


def _filtered(
    debate: Debate,
    choices: dict[ChosenConcept, str],
    own: Sequence[str],
    method: str,
    filters: Filters,
    progress: Progress,
) -> dict[str, list[str]]:
    lemmas = {**{name: name for name in own}, **{each.name: lemma for each, lemma in choices.items()}}
    spared = {*own, *(each.name for each in choices if each.subject and method == "balanced")}
    return {name: sorted(some - spared) for name, some in filters.rejected(debate, lemmas, progress).items()}


def _corrected(
    chosen: Sequence[ChosenConcept],
    own: Sequence[str],
    overrides: Overrides,
    subject: Subject,
    already_read: Container[str],
) -> list[ChosenConcept]:
    """What the user has worked on stays, as it was spelt then. What they dropped or named anew is left out."""
    hidden, given = overrides.hidden, overrides.names
    pinned = [*overrides.pinned, *(name for name in hidden if name in already_read)]
    spelling = {identity(name): name for name in pinned}
    dropped = {identity(name) for name in (*hidden, *own)}  # The user's own displace their twins.
    signature: dict[str, ChosenConcept] = {}
    for each in chosen:
        key = identity(each.name)
        name = each.name if each.name in pinned else spelling.get(key, each.name)
        if name in pinned or not (key in dropped or name in given):
            signature.setdefault(name, replace(each, name=name))
    for name in pinned:
        signature.setdefault(name, ChosenConcept(name, "frequent", 0.0, subject.is_named_by(name)))
    for name in own:
        if name in pinned or not (name in hidden or name in given):
            signature[name] = ChosenConcept(name, "user", 0.0, subject.is_named_by(name))
    return list(signature.values())


def _is_sided(debate: Debate) -> bool:
    """Whether the sides can be compared: both are there, and most arguments are on one."""
    sides = [argument.side for argument in debate.arguments]
    return all(side in sides for side in SIDES) and sides.count(None) * 2 < len(sides)
