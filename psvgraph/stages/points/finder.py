"""Finds the points of a debate: statements that several people make, in the words of one of them."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from psvgraph.domain import Debate
from psvgraph.domain.found import FoundPoint
from psvgraph.language.embedding import Embedder
from psvgraph.language.parsing import ParsedText
from psvgraph.stages.points.gathering import NEAR, Rows, Said, gather, members
from psvgraph.stages.points.sample import Sample
from psvgraph.support import SILENT, Progress

FEWEST_PEOPLE = 20
USUAL_MOST = 24
_GATHERINGS = 48
_FEWEST_MAKERS = 3
_SHARE = 0.015
_READ = 25
_TWIN = 0.5
_FIT = 0.4
_MAKES = 0.35


def find_points(
    debate: Debate,
    parsed: Sequence[ParsedText],
    embedder: Embedder,
    most: int | None = None,
    taken: Sequence[str] = (),
    progress: Progress = SILENT,
) -> list[FoundPoint]:
    sample = Sample(debate, parsed, embedder)
    if sample.people < FEWEST_PEOPLE:
        return []
    said = sample.read()
    centres = gather(said, sample.seeds(), _GATHERINGS)
    barred = sample.embed(taken)
    found = []
    for centre, own in zip(centres, members(said, centres, NEAR)):
        if best := _word(centre, own, sample, said, barred):
            point, vector = best
            makers = len(set(said.people[own & (said.vectors @ vector >= _MAKES)]))
            if makers >= max(_FEWEST_MAKERS, _SHARE * sample.people):
                found.append((makers, point))
                barred = np.vstack([barred, vector])
    return [point for _, point in sorted(found, key=lambda each: -each[0])][: USUAL_MOST if most is None else most]


def _word(centre, own, sample, said, barred):
    rows = np.argsort(-(said.vectors @ centre), kind="stable")[:_READ]
    offered = [(row, wording) for row in rows for wording in sample.wordings(row) if said.vectors[row] @ centre > NEAR]
    if not offered:
        return None
    vectors = sample.embed([wording.text for _, wording in offered])
    fits = vectors @ centre - [wording.cost for _, wording in offered]
    best = int(fits.argmax())
    row, wording = offered[best]
    if DEBUG: print('     ', own.sum(), f'{fits[best]:.2f} {(barred @ vectors[best]).max(initial=0):.2f}', wording)
    if wording.says_little or fits[best] < _FIT or (barred @ vectors[best]).max(initial=0) >= _TWIN:
        return None
    return FoundPoint(wording.text, sample.origin(row)), vectors[best]
DEBUG=0

def reword_point(
    old: str, debate: Debate, parsed: Sequence[ParsedText], embedder: Embedder, taken: Sequence[str]
) -> FoundPoint | None:
    return None
