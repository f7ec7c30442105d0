"""Debates with a known winner, as outcome models are trained and tested on them."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from psvgraph.domain import missing_side
from psvgraph.stages.outcome.corpus import readings
from psvgraph.stages.outcome.inputs import Inputs
from psvgraph.stages.outcome.methods import PAPER, Wins
from psvgraph.stages.outcome.persuasiveness import Persuasiveness
from psvgraph.stages.outcome.validation import FOLDS
from psvgraph.stages.read.contests import Contest, read_contests
from psvgraph.support import InputError, Progress


def labelled_debates(
    paths: Sequence[Path], methods: Sequence[str], persuasiveness: Persuasiveness, progress: Progress
) -> tuple[list[Inputs], Wins, list[str]]:
    """The winners are taken out here, and the features are made from the arguments and the poll alone."""
    contests = [contest for path in paths for contest in read_contests(path)]
    for note in dict.fromkeys(note for contest in contests for note in contest.debate.notes):
        progress.tell(note)
    seen: set[tuple[str, ...]] = set()
    reasons = [_why_not(contest, seen) for contest in contests]
    left_out = [f"{contest.debate.name} {why}" for contest, why in zip(contests, reasons, strict=True) if why]
    if left_out:
        progress.note(f"Left out, {len(left_out)} of {len(contests)} debates:\n  " + "\n  ".join(left_out))
    kept = [contest for contest, why in zip(contests, reasons, strict=True) if not why]
    wins = np.array([contest.winner == "pro" for contest in kept], dtype=bool)
    if min(wins.sum(), (~wins).sum()) < FOLDS:
        raise InputError(
            f"Cross-validation needs at least {FOLDS} wins for each side, and these debates have {wins.sum()} for "
            f"pro and {(~wins).sum()} for con. Bring more, each with two sides and a `winner` or votes."
        )
    ours = not set(methods) <= set(PAPER)
    found = readings([contest.debate.arguments for contest in kept], progress, stances=ours, points=ours)
    polls = [contest.debate.poll for contest in kept]
    debates = [Inputs(each, each.strengths(persuasiveness), poll) for each, poll in zip(found, polls, strict=True)]
    return debates, wins, left_out


def _why_not(contest: Contest, seen: set[tuple[str, ...]]) -> str | None:
    if why := missing_side(contest.debate):
        return why
    if contest.winner is None:
        return "has no winner, and no votes both before and after"
    if contest.winner == "tie":
        return "is a tie"
    texts = (contest.debate.question or "", *(argument.text for argument in contest.debate.arguments))
    if texts in seen:
        return "repeats an earlier debate, and so would be tested on what was trained on"
    seen.add(texts)
    return None
