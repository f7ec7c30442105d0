"""The examples that the stance model is fitted on, and those by which its settings are chosen."""

import random
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from benchmarks.labelled import LABELS, Labelled, held_out, mixed_views, real_arguments, rows_of
from benchmarks.stance.sides import OPPOSITE, from_side, sided_arguments
from psvgraph.language.english.words import stems
from psvgraph.stages.stance.reversal import undone_by

SIDES, TWEETS = 1800, 900  # Each epoch draws this many anew.
_REPORTED_ON = ("nuclear weapons", "stars and stripes")  # IBM's motions that are also held-out issues of ArgKP
_WITHOUT_QUESTION = 0.2
_SHORT = 70  # words


@dataclass(frozen=True)
class Example:
    """A text, and for each concept the index of its label and its weight."""

    question: str | None
    text: str
    concepts: dict[str, tuple[int, float]]


@cache
def sources(data: Path) -> dict[str, list[Labelled]]:
    # VAST's synthetic neutrals name concepts that the same text takes a stance on, so they are made anew.
    vast = [row for row in rows_of(data / "stance/vast-train.csv.gz") if row["synthetic"] == "False"]
    claims = [
        row
        for row in rows_of(data / "stance/ibm-claim-stance.csv.gz")
        if row["split"] == "train"
        and row["label"] in LABELS
        and not any(words in row["issue"] for words in _REPORTED_ON)
    ]
    on_motions = [
        Labelled(
            row["issue"], "", row["text"], row["issue_concept"], label if row["side"] == "pro" else OPPOSITE[label]
        )
        for row in claims
        for label in [row["issue_label"]]
    ]
    return {
        "VAST": _with_neutrals([Labelled(r["issue"], "", r["text"], r["concept"], r["label"]) for r in vast], 1, 1),
        "IBM": _with_neutrals([Labelled(r["issue"], "", r["text"], r["concept"], r["label"]) for r in claims], 0, 1)
        + on_motions,
        "mixed views": mixed_views(tuning=True),
        "real arguments": list(real_arguments(data, tuning=True)),
    }


def checking(data: Path) -> dict[str, list[Labelled]]:
    """Every seventh tuning issue of each source. It is never fitted on, and settings are chosen by it."""
    issues = {name: held_out((pair.issue for pair in pairs), 7) for name, pairs in sources(data).items()}
    return {name: [pair for pair in pairs if pair.issue in issues[name]] for name, pairs in sources(data).items()}


def epoch(data: Path, dice: random.Random) -> list[Example]:
    apart = {pair.issue for pairs in checking(data).values() for pair in pairs}
    examples = [
        varied(example, dice)
        for pairs in sources(data).values()
        for example in examples_of(pair for pair in pairs if pair.issue not in apart)
    ]
    sided = [row for row in sided_arguments(data) if row["issue"] not in apart]
    for row in dice.sample(sided, SIDES):
        examples += examples_of(from_side(row, dice.choice(sided), dice))
    tweets = [row for row in rows_of(data / "stance/semeval-2016.csv.gz") if row["split"] == "train"]
    examples += examples_of(Labelled("", "", r["text"], r["concept"], r["label"]) for r in dice.sample(tweets, TWEETS))
    return dice.sample(examples, len(examples))


def short_epoch(data: Path, dice: random.Random) -> list[Example]:
    """Less than an hour's worth for a core with no 16-bit arithmetic: short texts, and mostly those of many stances."""
    short = [each for each in epoch(data, dice) if len(each.text.split()) <= _SHORT]
    rich, poor = ([each for each in short if (len(each.concepts) > 3) == wanted] for wanted in (True, False))
    examples = rich + poor[: len(rich) // 2]
    return dice.sample(examples, len(examples))


def examples_of(pairs: Iterable[Labelled]) -> list[Example]:
    """As the model will be asked: "banning X" is mostly asked as X."""
    concepts: dict[tuple[str, str], dict[str, tuple[int, float]]] = defaultdict(dict)
    for pair in pairs:
        undone = undone_by(pair.concept, pair.text)
        label = LABELS.index(OPPOSITE[pair.label] if undone else pair.label)
        concepts[pair.issue, pair.text].setdefault(undone or pair.concept, (label, 1.0))
    return [Example(issue or None, text, each) for (issue, text), each in concepts.items()]


def varied(example: Example, dice: random.Random) -> Example:
    """Sometimes without its question. Half of the neutrals that it has no word of stand for all, which saves time."""
    written, concepts = set(stems(example.text)), {}
    for concept, (label, weight) in example.concepts.items():
        easy = len(example.concepts) > 15 and LABELS[label] == "neutral" and written.isdisjoint(stems(concept))
        if not easy or dice.random() < 0.5:
            concepts[dice.choice([concept, concept.lower()])] = (label, weight * (2 if easy else 1))
    question = None if dice.random() < _WITHOUT_QUESTION else example.question
    return replace(example, question=question, concepts=concepts)


def _with_neutrals(pairs: list[Labelled], hard: int, easy: int) -> list[Labelled]:
    """For each text, `hard` concepts of its own issue and `easy` ones of any, with no word of text or issue."""
    dice, by_issue = random.Random(0), defaultdict(list)
    for pair in pairs:
        by_issue[pair.issue].append(pair)

    def unspoken(first: Labelled, others: list[Labelled]) -> Iterator[Labelled]:
        written = set(stems(f"{first.issue} {first.text}"))
        for other in dice.sample(others, min(len(others), 30)):
            if written.isdisjoint(stems(other.concept)):
                yield replace(first, concept=other.concept, label="neutral")

    texts = {pair.text: pair for pair in pairs}.values()
    return pairs + [
        neutral
        for first in texts
        for others, number in ((by_issue[first.issue], hard), (pairs, easy))
        for neutral in list(unspoken(first, others))[:number]
    ]
