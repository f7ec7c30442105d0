"""Stance vectors for a debate that is not in the graph, made quickly enough for hundreds of long debates.

Its concepts are its most recurrent noun phrases, and the stance model reads only a sample of its sentences.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from psvgraph.domain import SIDES, SURE, Argument
from psvgraph.language.english.words import LIGHT_NOUNS
from psvgraph.language.sentences import ParsedText, Sentence
from psvgraph.stages.stance.model import Case, StanceModel

CONCEPTS = 30
SENTENCES_A_SIDE = 24
_READABLE_WORDS = range(3, 41)
_PHRASE = 2  # A phrase of several words counts as this many mentions.


class Sketch(NamedTuple):
    """`raised` and `stances` have a row for each argument and a column for each concept."""

    concepts: list[str]
    raised: NDArray[np.bool_]
    stances: NDArray[np.int8]


def no_sketch(arguments: int) -> Sketch:
    return Sketch([], np.zeros((arguments, 0), dtype=bool), np.zeros((arguments, 0), dtype=np.int8))


def sketch(arguments: Sequence[Argument], parsed: Sequence[ParsedText], model: StanceModel) -> Sketch:
    names = _concepts(parsed)
    column = {lemma: c for c, lemma in enumerate(names)}
    named = [[sorted(column[each] for each in _lemmas(s) if each in column) for s in text.sentences] for text in parsed]
    raised = np.zeros((len(arguments), len(names)), dtype=bool)
    for a, sentences in enumerate(named):
        raised[a, [c for some in sentences for c in some]] = True
    sums = np.zeros(raised.shape, dtype=np.int64)
    concepts = list(names.values())
    shared = np.all([raised[[each.side == side for each in arguments]].any(axis=0) for side in SIDES], axis=0)
    named = [[[c for c in some if shared[c]] for some in sentences] for sentences in named]
    chosen = [place for side in SIDES for place in _sample(side, arguments, parsed, named)]
    cases = [Case(parsed[a].sentences[s].text, tuple(concepts[c] for c in named[a][s])) for a, s in chosen]
    for (a, s), rows in zip(chosen, model.predict(cases), strict=True):
        sums[a, named[a][s]] += (rows[:, 2] >= SURE).astype(int) - (rows[:, 0] >= SURE)
    return Sketch(concepts, raised, np.sign(sums).astype(np.int8))


def _lemmas(sentence: Sentence) -> dict[str, str]:
    """The whole noun phrases, each with its name."""
    nouns = [phrase for phrase in sentence.phrases if phrase.kind == "noun" and phrase.lemma not in LIGHT_NOUNS]
    return {p.lemma: p.name for p in nouns if not any(q.end == p.end and q.start < p.start for q in nouns)}


def _concepts(parsed: Sequence[ParsedText]) -> dict[str, str]:
    """By lemma, the form that is written most."""
    written: dict[str, Counter[str]] = defaultdict(Counter)
    for text in parsed:
        for sentence in text.sentences:
            for lemma, name in _lemmas(sentence).items():
                written[lemma][name] += 1
    recurrent = [lemma for lemma, forms in written.items() if forms.total() > 1]
    recurrent.sort(key=lambda lemma: (-written[lemma].total() * (_PHRASE if " " in lemma else 1), lemma))
    return {lemma: written[lemma].most_common(1)[0][0] for lemma in recurrent[:CONCEPTS]}


def _sample(
    side: str, arguments: Sequence[Argument], parsed: Sequence[ParsedText], named: list[list[list[int]]]
) -> list[tuple[int, int]]:
    """The arguments take turns, each with the sentence that names most of the concepts that both sides raise."""
    turns = []
    for a, (argument, text) in enumerate(zip(arguments, parsed, strict=True)):
        if argument.side == side:
            fit = [s for s, each in enumerate(text.sentences) if named[a][s] and each.style.words in _READABLE_WORDS]
            fit.sort(key=lambda s: -len(named[a][s]))
            turns += [(turn, -len(named[a][s]), a, s) for turn, s in enumerate(fit)]
    return [(a, s) for *_, a, s in sorted(turns)[:SENTENCES_A_SIDE]]
