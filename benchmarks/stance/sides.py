"""Stances that follow from the side that people took: who is pro "We should ban zoos" is against zoos."""

import random
import re
from collections.abc import Iterator
from pathlib import Path

from benchmarks.labelled import Labelled, real_arguments, rows_of

_UNDO = "abandon|abolish|ban|cancel|end|fight|oppose|prohibit"
_MOTIONS = (
    (rf"We should (?P<verb>{_UNDO}) (?:the use of |the )?(?P<subject>.+)", "against"),
    (r"We should (?P<verb>adopt|legalize|subsidize) (?:an? )?(?P<subject>.+)", "for"),
    (r"(?:The )?(?P<subject>.+) (?:should be (?:banned|abandoned|ended)|brings? more harm than good)", "against"),
    (r"(?P<subject>.+) should be a criminal offence", "against"),
    (r"(?P<subject>.+) should be legalized", "for"),
)
_OPEN_QUESTIONS = (
    "What do you think of {}?",
    "What are your impressions of {}?",
    "How do you feel about {}?",
    "Please tell us your views on {}.",
    "Do you have any other comments about {}?",
)
_BARE = {
    "pro": ("Yes.", "Yes, absolutely", "I agree", "Agreed, and about time.", "Definitely yes", "Of course we should."),
    "con": ("No.", "No, never", "I disagree", "Absolutely not.", "no way", "Of course we should not."),
}
OPPOSITE = {"for": "against", "against": "for", "neutral": "neutral"}


def sided_arguments(data: Path) -> list[dict[str, str]]:
    """The arguments of ArgKP and ValueEval, on tuning issues whose motion has one of the usual forms."""
    tuning = {pair.issue for pair in real_arguments(data, tuning=True)}
    rows = rows_of(data / "debates/argkp.csv") + rows_of(data / "stance/valueeval-2023.csv.gz")
    return list({row["text"]: row for row in rows if row["issue"] in tuning and _motion(row["issue"])}.values())


def from_side(row: dict[str, str], other: dict[str, str], dice: random.Random) -> Iterator[Labelled]:
    """The pairs of one argument, in one of the ways in which people answer. `other` is on another issue."""
    motion, foreign = _motion(row["issue"]), _motion(other["issue"])
    assert motion and foreign
    (subject, verb, label), side, question, text = motion, row["side"], row["issue"], row["text"]
    label = label if side == "pro" else OPPOSITE[label]
    named, way = re.search(rf"(the )?\b{re.escape(subject)}\b", text, re.IGNORECASE), dice.random()
    if way < 0.03:
        text = dice.choice(_BARE[side])
    elif named and way < 0.15:  # It does not answer the question at all.
        question = dice.choice([other["issue"], dice.choice(_OPEN_QUESTIONS).format(foreign[0])])
    elif named:
        if way < 0.55:
            pronoun = dice.choice(["they", "these"] if subject.endswith("s") else ["it", "this"])
            text = text.replace(named[0], pronoun)
        question = dice.choice([question, dice.choice(_OPEN_QUESTIONS).format(subject)])
    if question.startswith("We should ") and dice.random() < 0.4:
        question = f"Should we {question.removeprefix('We should ')}?"
    # One can be against a subsidy and for the thing.
    if verb != "subsidize" or side == "pro":
        yield Labelled(question, side, text, subject, label)
    if verb:
        doing = "banning" if verb == "ban" else f"{verb.removesuffix('e')}ing"
        yield Labelled(question, side, text, f"{doing} {subject}", "for" if side == "pro" else "against")
    if foreign[0] != subject:
        yield Labelled(question, side, text, foreign[0], "neutral")


def _motion(issue: str) -> tuple[str, str | None, str] | None:
    """Its subject, its verb, and the stance of the pro side on the subject."""
    for form, label in _MOTIONS:
        if match := re.fullmatch(form, issue):
            return match["subject"].lower(), match.groupdict().get("verb"), label
    return None
