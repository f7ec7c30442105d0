"""Has a chat model code what no earlier run did. Under a cap on requests, the local matcher learns from it."""

from collections import defaultdict
from collections.abc import Callable, Sequence

import numpy as np

from psvgraph.domain import FOR, Debate, FoundPoint, Known, Stance, Stances
from psvgraph.language.sentences import ParsedText
from psvgraph.pipeline.models import columns_of, missing
from psvgraph.stages.coding.answers import Coding
from psvgraph.stages.coding.coder import Coder
from psvgraph.stages.corrections.columns import sentence_on
from psvgraph.stages.teaching.learning import Sketches, taught
from psvgraph.support import InputError


def ask_coder(
    coder: Coder, debate: Debate, parsed: Sequence[ParsedText], points: Sequence[FoundPoint], known: Known
) -> Known:
    """What is `known`, and what the coder adds. New answers need every point, and a new point every answer."""
    sentences = {
        a.text: [s.text for s in p.sentences] or [a.text] for a, p in zip(debate.arguments, parsed, strict=True)
    }
    wanted = defaultdict(list)
    for case in missing(debate, [point.text for point in points], known):
        wanted[case.concepts].append(case.text)
    for wordings, texts in wanted.items():
        some = [point for point in points if point.text in wordings]
        known = known | Coding(coder, debate.question, some, sentences).code(texts)
    return known


def with_the_rest(
    coder: Coder,
    debate: Debate,
    points: Sequence[FoundPoint],
    coded: Known,
    sketches: Sketches,
    match: Callable[[Sequence[FoundPoint]], Stances],
) -> tuple[Stances, set[str]]:
    """A stance for every answer and point, and the wordings for which the local matcher had to be taught."""
    wordings, texts = [point.text for point in points], [argument.text for argument in debate.arguments]
    cases = missing(debate, wordings, coded)
    partly = {wording for case in cases for wording in case.concepts}
    if any(all((text, wording) not in coded for text in texts) for wording in partly):
        advice = "Raise {max_requests}, or name another model with {coder}."
        raise InputError(f"Within the cap on requests, {coder.name} coded no answer in a way that can be used.", advice)
    rest: Known = {}
    for wording, local in (match([each for each in points if each.text in partly]) if partly else {}).items():
        said = {row: coded[text, wording].counted for row, text in enumerate(texts) if (text, wording) in coded}
        chances = taught(np.array([each.probabilities[FOR] for each in local]), sketches, said)
        for text, stance, chance in zip(texts, local, chances.tolist(), strict=True):
            quote = (stance.quote or sentence_on(wording, text)) if chance > 0.5 else None
            rest[text, wording] = Stance((0.0, round(1 - chance, 4), chance), quote, counted=chance > 0.5)
    if cases:
        coder.progress.note(
            f"Under the cap, {len(cases):,} answers are left to the local model, which learnt from the rest."
        )
    return columns_of(debate, wordings, rest | coded), partly
