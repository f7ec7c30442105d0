"""From a debate and a model to a verdict with its evidence."""

import textwrap
from collections.abc import Callable, Sequence

import numpy as np

from psvgraph.domain import SIDES, Debate, Outcome, Prediction, Rating, Rebuttal, SideCase, Standing
from psvgraph.language.sentences import ParsedText
from psvgraph.stages.outcome.exchange import Exchange
from psvgraph.stages.outcome.inputs import Inputs
from psvgraph.stages.outcome.links import CounterLink, Rows
from psvgraph.stages.outcome.model import OutcomeModel
from psvgraph.stages.outcome.reading import Embeddings, read
from psvgraph.stages.outcome.sketch import Sketch

CLEAR = 0.65  # the least probability for which a winner is called
_SHOWN = 4
_EXCERPT = 320
_FULL_SENTENCE = 5  # words


def predict(
    debate: Debate,
    parsed: Sequence[ParsedText],
    vectors: Sequence[Embeddings],
    stances: Sketch,
    points: Exchange,
    model: OutcomeModel,
    on_one_point: Callable[[int, int], bool] = lambda target, counter: True,
) -> Prediction:
    """The debate has both sides. `vectors` are those of each argument's sentences."""
    reading = read(debate.arguments, parsed, vectors, stances, points)
    inputs = Inputs(reading, reading.strengths(model.persuasiveness), debate.poll)

    def rebuttal(link: CounterLink) -> Rebuttal:
        sentences = parsed[link.counter].sentences
        nearness = vectors[link.counter] @ (reading.assertion[link.target] + reading.justification[link.target])
        nearness -= [sentence.style.words < _FULL_SENTENCE for sentence in sentences]
        opposed = np.flatnonzero(stances.stances[link.target] * stances.stances[link.counter] < 0)
        quote = sentences[int(nearness.argmax())].text
        return Rebuttal(debate.arguments[link.counter].id, quote, link.score, [stances.concepts[c] for c in opposed])

    shown = [link for link in inputs.counter_links if link.sure and on_one_point(link.target, link.counter)]
    rebuttals = {link.target: [rebuttal(link)] for link in shown}

    def standing(row: int) -> Standing:
        argument = debate.arguments[row]
        text = textwrap.shorten(argument.text, _EXCERPT, placeholder=" …")
        return Standing(argument.id, text, int(inputs.levels[row]), rebuttals.get(row, []))

    def case(own: Rows, others: Rows) -> SideCase:
        # Copies of one text take one place.
        ranked = own[np.argsort(-inputs.strengths[own], kind="stable")].tolist()
        ranked = list({debate.arguments[row].text: row for row in reversed(ranked)}.values())
        ranked.sort(key=lambda row: (-inputs.strengths[row], row))
        mentions = stances.raised[own].sum(axis=0) * ~stances.raised[others].any(axis=0)
        return SideCase(
            len(own),
            sum(row in rebuttals for row in own.tolist()),
            [standing(row) for row in ranked[:_SHOWN]],
            [standing(row) for row in [row for row in ranked if row not in rebuttals][:_SHOWN]],
            [stances.concepts[c] for c in np.argsort(-mentions, kind="stable") if mentions[c]],
        )

    chance = model.chance_of_pro(inputs)
    probability = round(max(chance, 1 - chance), 3)
    alike = model.records.get("unpolled" if debate.poll is None else "polled")
    outcome = Outcome(
        debate.name,
        debate.question,
        "pro" if chance > 0.5 else "con",
        probability,
        probability < CLEAR or not (alike and "majority" in alike.beats),
        model.method,
        model.trained_on,
        debate.poll is not None,
        model.records["all"],
        alike,
        dict(zip(SIDES, (case(*inputs.sides), case(*inputs.sides[::-1])), strict=True)),
    )
    ratings = [
        Rating(each.id, int(inputs.levels[row]), round(float(inputs.strengths[row]), 4), rebuttals.get(row, []))
        for row, each in enumerate(debate.arguments)
    ]
    return Prediction(outcome, ratings)
