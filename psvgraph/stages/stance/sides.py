"""Whether the texts say that a file's sides are the wrong way round."""

from collections.abc import Sequence

from psvgraph.domain import SIDES, Argument, Stance, Tally
from psvgraph.stages.stance.model import Case, StanceModel
from psvgraph.support import Note, note

_PLAIN = 0.8  # Below this, a question is taken to say nothing of how its pro side stands on its subject.


def expected_stance(question: str, subject: str, model: StanceModel) -> int:
    """That of someone who says yes to the question, or 0 if it is not plain."""
    yes = f"{question} Yes." if question.endswith("?") else question
    against, _, favor = model.predict([Case(yes, (subject,))])[0][0]
    return int(favor >= _PLAIN) - int(against >= _PLAIN)


def firm_leans(arguments: Sequence[Argument], stances: Sequence[Stance]) -> tuple[Tally, Tally] | None:
    """The tallies of pro and con, if they firmly lean opposite ways."""
    values = [
        [s.value * s.counted for a, s in zip(arguments, stances, strict=True) if a.side == side] for side in SIDES
    ]
    pro, con = (
        Tally(side, some.count(-1), some.count(0), some.count(1)) for side, some in zip(SIDES, values, strict=True)
    )
    return (pro, con) if pro.firm and con.firm and {pro.lean, con.lean} == {"for", "against"} else None


def reversal_warning(subject: str, pro: Tally, expected: int) -> list[Note]:
    if not expected or (pro.lean == "for") == (expected > 0):
        return []
    warning = note(
        "sides_reversed",
        "The sides may be the wrong way round. A yes to the question is {expected} “{subject}”, but most pro arguments "
        "that speak of it are {lean} it.",
        "public",
        detail="That is {most:,} of {speakers:,}.",
        advice="Check the side column, or the wording of {issue}.",
        expected="for" if expected > 0 else "against",
        subject=subject,
        lean=str(pro.lean),
        most=max(pro.favor, pro.against),
        speakers=pro.speakers,
    )
    return [warning]
