"""The stage as a whole: from EVOKES edges to the issue's HAS_PERSPECTIVE edges."""

from collections.abc import Iterable, Sequence
from dataclasses import asdict

from psvgraph.debate import SIDES, Debate
from psvgraph.errors import InputError
from psvgraph.graph.connection import Graph
from psvgraph.language.embedding import Embedder
from psvgraph.language.words import stems
from psvgraph.progress import SILENT, Progress
from psvgraph.signature.balanced import select_balanced
from psvgraph.signature.candidates import Perspective, count_concepts
from psvgraph.signature.filters import NO_FILTERS, Filters
from psvgraph.signature.own import own_mentions, own_names
from psvgraph.signature.paper import select_as_paper
from psvgraph.signature.subject import find_subject

METHODS = ("balanced", "paper")


def select_signature(
    graph: Graph,
    uid: str,
    debate: Debate,
    embedder: Embedder,
    *,
    size: int = 30,
    own: Iterable[str] = (),
    method: str = "balanced",
    filters: Filters = NO_FILTERS,
    progress: Progress = SILENT,
) -> list[Perspective]:
    """Choose up to `size` concepts of an aligned draft, add the user's `own`, filter them, and store them in order."""
    if method not in METHODS:
        raise InputError(f"There is no way of choosing concepts named {method!r}. Use balanced or paper.")
    if size < 0:
        raise InputError(f"A signature cannot have {size} concepts. Ask for a positive number, such as 30.")
    names = own_names(own)
    evoked = count_concepts(graph, uid)
    subject = find_subject(debate, evoked)
    taken = {frozenset(stems(name)) for name in names}
    candidates = [c for c in evoked if c.stems not in taken]
    sided = _is_sided(debate)
    if method == "paper":
        choices = select_as_paper(candidates, size, sided)
    else:
        choices = select_balanced(candidates, size, sided, subject, names, embedder, len(debate.arguments))
    signature = [
        *(Perspective(c.name, why, round(score, 4), subject.is_named_by(c.name)) for c, why, score in choices),
        *(Perspective(name, "user", 0.0, subject.is_named_by(name)) for name in names),
    ]
    if filters.names:
        lemmas = {**{name: name for name in names}, **{c.name: c.lemma for c, _, _ in choices}}
        spared = {p.name for p in signature if p.reason == "user" or (p.subject and method == "balanced")}
        rejected = {name: some - spared for name, some in filters.rejected(debate, lemmas, progress).items()}
        notes = [
            f"The {name} filter took out: {', '.join(sorted(some)) or 'nothing'}." for name, some in rejected.items()
        ]
        graph.write("pipeline/issues/add_notes", uid=uid, notes=notes)
        signature = [p for p in signature if not any(p.name in some for some in rejected.values())]
        if choices and not signature:
            raise InputError("The filters took out every concept. Leave out --filter, or add one with --concept.")
    _store(graph, uid, debate, signature)
    return signature


def _is_sided(debate: Debate) -> bool:
    """Whether the sides can be compared: both are there, and most arguments are on one."""
    sides = [argument.side for argument in debate.arguments]
    return all(side in sides for side in SIDES) and sides.count(None) * 2 < len(sides)


def _store(graph: Graph, uid: str, debate: Debate, signature: Sequence[Perspective]) -> None:
    rows = [{**asdict(perspective), "rank": rank} for rank, perspective in enumerate(signature, start=1)]
    mentions = {p.name: own_mentions(debate, p.name) for p in signature if p.reason == "user"}
    with graph.transaction() as transaction:
        transaction.run("pipeline/signature/store_signature", uid=uid, perspectives=rows)
        for name, found in mentions.items():
            transaction.run("pipeline/signature/add_mentions", uid=uid, concept=name, mentions=found)
