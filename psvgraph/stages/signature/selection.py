"""The stage as a whole: from EVOKES edges to the issue's HAS_PERSPECTIVE edges."""

from collections.abc import Iterable, Sequence
from dataclasses import asdict, replace
from typing import Any

from psvgraph.domain.corrections import Corrections
from psvgraph.domain.debate import SIDES, Debate
from psvgraph.graph.connection import Graph
from psvgraph.language.embedding import Embedder
from psvgraph.language.parsing import ParsedText
from psvgraph.language.words import identity
from psvgraph.stages.signature.balanced import select_balanced
from psvgraph.stages.signature.candidates import Candidate, ChosenConcept, count_concepts
from psvgraph.stages.signature.filters import NO_FILTERS, Filters
from psvgraph.stages.signature.own import own_mentions, own_names
from psvgraph.stages.signature.paper import select_as_paper
from psvgraph.stages.signature.subject import Subject, find_subject
from psvgraph.support.batches import batches
from psvgraph.support.errors import InputError
from psvgraph.support.progress import SILENT, Progress

METHODS = ("balanced", "paper")


def select_signature(
    graph: Graph,
    uid: str,
    debate: Debate,
    parsed: Sequence[ParsedText],
    embedder: Embedder,
    *,
    size: int = 30,
    own: Iterable[str] = (),
    method: str = "balanced",
    filters: Filters = NO_FILTERS,
    count_copies: bool = False,
    corrections: Corrections | None = None,
    kept: Sequence[ChosenConcept] | None = None,
    progress: Progress = SILENT,
) -> tuple[list[ChosenConcept], list[ChosenConcept]]:
    """Choose up to `size` concepts of an aligned draft, or take those `kept`, add the user's, and store them in order.

    Return the signature, and the chosen concepts as they were before the user's changes.
    """
    if method not in METHODS:
        raise InputError(f"There is no way of choosing concepts named {method!r}. Use balanced or paper.")
    if size < 0:
        raise InputError(f"A signature cannot have {size} concepts. Ask for a positive number, such as 30.")
    corrections = corrections or Corrections()
    names = own_names([*own, *corrections.added])
    evoked, rows = count_concepts(graph, uid, count_copies)
    counted = replace(debate, arguments=tuple(debate.arguments[row] for row in rows))
    subject = find_subject(counted, evoked)
    if kept is None:
        choices = _choose(counted, evoked, size, method, subject, names, embedder)
        chosen = (
            _filter(graph, uid, counted, choices, names, method, filters, progress) if filters.names else list(choices)
        )
    else:
        still_evoked = {identity(candidate.name) for candidate in evoked}
        chosen = [each for each in kept if identity(each.name) in still_evoked]
    signature = _corrected(chosen, names, corrections, subject)
    mentions = {each.name: own_mentions(debate, parsed, each.name) for each in signature if each.reason == "user"}
    _store(graph, uid, debate, signature, mentions, evoked)
    return signature, chosen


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


def _filter(
    graph: Graph,
    uid: str,
    debate: Debate,
    choices: dict[ChosenConcept, str],
    own: Sequence[str],
    method: str,
    filters: Filters,
    progress: Progress,
) -> list[ChosenConcept]:
    lemmas = {**{name: name for name in own}, **{each.name: lemma for each, lemma in choices.items()}}
    spared = {*own, *(each.name for each in choices if each.subject and method == "balanced")}
    rejected = {name: some - spared for name, some in filters.rejected(debate, lemmas, progress).items()}
    notes = [f"The {name} filter took out: {', '.join(sorted(some)) or 'nothing'}." for name, some in rejected.items()]
    graph.write("pipeline/issues/add_notes", uid=uid, notes=notes)
    left = [each for each in choices if not any(each.name in some for some in rejected.values())]
    if choices and not (left or own):
        raise InputError("The filters took out every concept. Leave out --filter, or add one with --concept.")
    return left


def _corrected(
    chosen: Sequence[ChosenConcept], own: Sequence[str], corrections: Corrections, subject: Subject
) -> list[ChosenConcept]:
    """A concept that the user renamed, merged or judged stays, whether or not it would be chosen again."""
    judged = (
        wording for each in corrections.stances if not each.part for wording in corrections.wordings(each.concept)
    )
    pinned = list(dict.fromkeys([*corrections.names, *judged]))
    spelling = {identity(name): name for name in pinned}
    dropped = {identity(name) for name in (*corrections.dropped, *own)}  # The user's own displace their twins.
    signature: dict[str, ChosenConcept] = {}
    for each in chosen:
        key = identity(each.name)
        name = each.name if each.name in pinned else spelling.get(key, each.name)
        if name in pinned or not (key in dropped or name in corrections.names.values()):
            signature.setdefault(name, replace(each, name=name))
    for name in pinned:
        signature.setdefault(name, ChosenConcept(name, "frequent", 0.0, subject.is_named_by(name)))
    for name in own:
        if name in pinned or not (name in corrections.dropped or name in corrections.names.values()):
            signature[name] = ChosenConcept(name, "user", 0.0, subject.is_named_by(name))
    return list(signature.values())


def _is_sided(debate: Debate) -> bool:
    """Whether the sides can be compared: both are there, and most arguments are on one."""
    sides = [argument.side for argument in debate.arguments]
    return all(side in sides for side in SIDES) and sides.count(None) * 2 < len(sides)


def _store(
    graph: Graph,
    uid: str,
    debate: Debate,
    signature: Sequence[ChosenConcept],
    mentions: dict[str, Any],
    evoked: list[Candidate],
) -> None:
    rows = [{**asdict(perspective), "rank": rank} for rank, perspective in enumerate(signature, start=1)]
    known = {candidate.name for candidate in evoked}
    with graph.transaction() as transaction:
        transaction.run("pipeline/signature/store_signature", uid=uid, perspectives=rows)
        for name, found in mentions.items():
            transaction.run("pipeline/signature/add_mentions", uid=uid, concept=name, mentions=found)
    # New arguments can change which form of a kept concept is written most, and so which node they evoke.
    for name in (p.name for p in signature if p.reason != "user" and p.name not in known):
        forms = [candidate.name for candidate in evoked if identity(candidate.name) == identity(name)]
        for ids in batches([argument.id for argument in debate.arguments]):
            graph.write("pipeline/signature/copy_evocations", uid=uid, ids=ids, sources=forms, name=name)
