"""Writes the error rate that reports quote into the package: `python -m benchmarks.error_rate DATA [small]`.

It needs the database, and leaves nothing in it.
"""

import json
import sys
import uuid
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import NamedTuple

import numpy as np

import psvgraph
from benchmarks.labelled import LABELS, Labelled, real_arguments
from psvgraph.language.english.words import find_words, identity
from psvgraph.stages.stance import accuracy
from psvgraph.stages.stance.choice import open_model
from psvgraph.stages.stance.counting import LOCAL
from psvgraph.stages.stance.local import LocalModel, local_model

_EVOKED = """
MATCH (issue:PsvIssue {name: $name})
MATCH (argument:PsvArgument {psv_issue: issue.uid})-[evokes:EVOKES WHERE evokes.via <> 'path']->(concept)
RETURN argument.id AS id, concept.name AS concept, evokes.psv_role <> 'part' AS names
"""


class Judged(NamedTuple):
    truth: int
    given: int
    chance: float
    subject: bool
    named: bool


def judge(pairs: Sequence[Labelled], model: str) -> Iterator[Judged]:
    """The pairs of one issue, as if an analysis had chosen their concepts.

    Only the user's own concepts can be prescribed, and these count without being named. So a first analysis shows
    what each argument names, and a second gives the stances and the subject. Alignment need not know a phrase that is
    rare in so few arguments: such a concept is named wherever its words are written in a row.
    """
    sides = {pair.text: pair.side for pair in pairs}
    rows = {text: row for row, text in enumerate(sides)}
    arguments = (psvgraph.Argument(str(rows[text]), text, "pro" if sides[text] == "pro" else "con") for text in rows)
    debate = psvgraph.Debate(f"error-rate-{uuid.uuid4().hex}", pairs[0].issue, tuple(arguments))
    psvgraph.analyze(debate, concepts=1, stance_model="baseline", max_points=0)
    try:
        evoked = psvgraph.query(_EVOKED, {"name": debate.name})
        analysis = psvgraph.analyze(
            debate,
            concepts=0,
            stance_model=model,
            own_concepts=list(dict.fromkeys(p.concept for p in pairs)),
            max_points=0,
        )
    finally:
        psvgraph.delete(debate.name)
    aligned = {identity(each["concept"]) for each in evoked}
    named = {(int(each["id"]), identity(each["concept"])) for each in evoked if each["names"]}
    columns = {concept.name: column for column, concept in enumerate(analysis.concepts)}
    for pair in pairs:
        row, column, concept = rows[pair.text], columns[pair.concept.lower()], identity(pair.concept)
        yield Judged(
            truth=LABELS.index(pair.label) - 1,
            given=int(analysis.values[row, column]),
            chance=float(analysis.psv[row, column].max()),
            subject=analysis.concepts[column].subject,
            named=(row, concept) in named if concept in aligned else bool(find_words(pair.concept, pair.text)),
        )


def main(data: Path, model: str = "local") -> None:
    opened = open_model(model)
    assert isinstance(opened, LocalModel), "The thresholds are those of the local models."
    pairs = list(real_arguments(data, tuning=False))
    issues = dict.fromkeys(pair.issue for pair in pairs)
    judged = [each for issue in issues for each in judge([pair for pair in pairs if pair.issue == issue], model)]
    truth, given, chance, subject, named = map(np.array, zip(*judged, strict=True))
    clear = (chance >= LOCAL.named) & (given != 0)
    counted = clear & (subject | named | (chance >= LOCAL.implied))
    measured = accuracy.ErrorRate(
        model=opened.name,
        issues=len(issues),
        arguments=len({pair.text for pair in pairs}),
        pairs=len(pairs),
        reversed=round(float(np.mean(truth[counted] == -given[counted])), 3),
        invented=round(float(np.mean(truth[counted] == 0)), 3),
        missed=round(float(np.mean(~counted[truth != 0])), 3),
    )
    others = [each for each in accuracy.measured_errors() if local_model(each.model) is not opened]
    accuracy.FILE.write_text(json.dumps(list(map(asdict, [measured, *others])), indent=2) + "\n", encoding="utf-8")
    print(measured)
    print(f"Uncounted, if every concept is the user's own: {np.mean(~clear[truth != 0]):.1%}")
    for name, some in {
        "counted": counted,
        "on the subject": clear & subject,
        "on another concept, named": clear & ~subject & named,
        "on another concept, plainly implied": counted & ~subject & ~named,
        "left out": clear & ~counted,
        "if every concept is the user's own": clear,
    }.items():
        right, wrong_way, invented = (np.mean((truth * given)[some] == sign) for sign in (1, -1, 0))
        print(f"{name}: {some.sum()} stances, {right:.1%} right, {wrong_way:.1%} reversed, {invented:.1%} invented")


if __name__ == "__main__":
    main(Path(sys.argv[1]), *sys.argv[2:])
