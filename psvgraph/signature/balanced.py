"""The default selection: concepts that many raise, that are what their sentences are about, and that differ."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from psvgraph.language.embedding import Embedder
from psvgraph.language.words import LIGHT_NOUNS, stems, words
from psvgraph.signature.candidates import Candidate, Reason
from psvgraph.signature.paper import Choice
from psvgraph.signature.subject import Subject

P = dict(
    power=0.6,
    path=0.3,
    about=1.0,
    phrase=1.5,
    lean=0.3,
    twin=0.8,
    near=0.5,
    reuse=0.5,
    cover=0.8,
    actor=0.5,
    subj=0.6,
    whole=1.0,
)
_MOST_CANDIDATES = 600
_ROUTES = 3
_LEANING = 1 / 3


def select_balanced(
    candidates: Sequence[Candidate],
    size: int,
    sided: bool,
    subject: Subject,
    own: Sequence[str],
    embedder: Embedder,
    arguments: int,
) -> list[Choice]:
    fit = [c for c in candidates if _is_fit(c, arguments)][:_MOST_CANDIDATES]
    subjects = [c for c in fit if subject.is_named_by(c.name)]
    pool = [c for c in fit if not subject.is_named_by(c.name)]
    chosen = []
    if subjects and not any(subject.is_named_by(name) for name in own):
        best = max(
            subjects,
            key=lambda c: (
                c.whole * c.similarity * (0.3 if c.name.split()[0].endswith("ing") and " " in c.name else 1)
            ),
        )
        chosen.append((best, _reason(best, sided), 1.0))
    if not pool:
        return chosen[:size]
    vectors = embedder.embed([c.name for c in pool])
    probes = embedder.embed(ACTORS + IDEAS)
    s = vectors @ probes.T
    actor = np.sort(s[:, : len(ACTORS)])[:, -3:].mean(1) - np.sort(s[:, len(ACTORS) :])[:, -3:].mean(1)
    merit = np.array([_merit(c, sided, subject) for c in pool]) * (
        1 - (1 - P["actor"]) * np.clip((actor - 0.0) / 0.12, 0, 1)
    )
    weights = np.zeros((len(pool), arguments), dtype=np.float32)
    for row, c in enumerate(pool):
        weights[row, c.written_in] = 1
        weights[row, c.reached_in] = P["path"]
    uncovered = np.ones(arguments, dtype=np.float32)
    novelty = np.ones(len(pool))
    used: set[str] = set()

    def take(name, vector):
        nonlocal novelty
        novelty = np.minimum(novelty, np.clip((P["twin"] - vectors @ vector) / (P["twin"] - P["near"]), 0, 1))
        used.update(stems(name))

    for name in [*own, *(c.name for c, _, _ in chosen)]:
        if not subject.is_named_by(name):
            take(name, embedder.embed([name])[0])
    while len(chosen) < size:
        fresh = np.array([_freshness(c, used, subject) for c in pool])
        scores = (weights @ uncovered) ** P["power"] * merit * novelty * fresh
        row = int(np.argmax(scores.round(6)))
        if scores[row] <= 0:
            break
        chosen.append((pool[row], _reason(pool[row], sided), float(scores[row])))
        take(pool[row].name, vectors[row])
        uncovered *= 1 - (1 - P["cover"]) * weights[row]
    return chosen


ACTORS = "people,persons,men,women,adults,children,workers,members,citizens,residents,customers,officials,groups,countries,organizations".split(
    ","
)
IDEAS = "principle,harm,cost,right,behavior,value,policy,risk,quality,freedom,activity,condition,practice,emotion,wrongdoing".split(
    ","
)


def _is_fit(c: Candidate, arguments: int) -> bool:
    if c.lemma in LIGHT_NOUNS or c.name in LIGHT_NOUNS or not c.stems:
        return False
    return c.whole >= 1 and (c.arguments >= 2 or arguments < 20) and c.whole >= 0.25 * (c.whole + c.part)


def _merit(c: Candidate, sided: bool, subject: Subject) -> float:
    merit = max(c.similarity, 0.01) ** P["about"] * (c.whole / (c.whole + c.part)) ** P["whole"]
    merit *= min(1, (c.whole / c.arguments) / 0.5) ** 0.5
    if len(c.stems - subject.stems) > 1:
        merit *= P["phrase"]
    if c.stems & subject.stems:
        merit *= P["subj"]
    if sided and c.pro + c.con:
        merit *= 1 + P["lean"] * abs(c.contrast) / (c.pro + c.con)
    return merit


def _freshness(c: Candidate, used: set[str], subject: Subject) -> float:
    own = c.stems - subject.stems
    return 0.0 if own <= used else P["reuse"] ** len(own & used)


def _reason(c: Candidate, sided: bool) -> Reason:
    if not sided or not c.pro + c.con:
        return "frequent"
    if abs(c.contrast) <= _LEANING * (c.pro + c.con):
        return "shared"
    return "pro" if c.contrast > 0 else "con"
