"""The user's corrections in plain words."""

from psvgraph.domain import Corrections
from psvgraph.support import count, listed

_EDITS = {
    "add": "added {}",
    "drop": "dropped {}",
    "rename": "reworded {}",
    "merge": "merged {}",
    "check": "checked {} of the stances",
    "move": "moved {} to other groups",
    "nest": "moved {} among the topics",
    "recast": "changed the kind of {}",
    "split": "split {}",
    "annotate": "wrote a note on {}",
    "pick": "chose the quotes of {}",
    "write": "wrote {} of the title and summary",
    "clear": "cleared the corrections",
    "reframe": "put your own points and concepts aside",
    "displace": "took the name of another analysis",
}


def history(summary: Corrections) -> list[str]:
    """A line for each step, the latest last."""
    return [
        f"{step.at[:16].replace('T', ' ')} UTC: {listed([_EDITS[kind].format(n) for kind, n in step.edits.items()])}"
        for step in summary.history
    ]


def in_words(summary: Corrections, on: str = "") -> list[str]:
    sentences = [
        f"The user {did} {_quoted(names)}."
        for did, names in (("added", summary.added), ("dropped", summary.dropped))
        if names
    ]
    if summary.renamed:
        sentences.append(
            f"By the user's choice, {listed([f'“{a}” counts as “{b}”' for a, b in summary.renamed.items()])}."
        )
    sentences += [f"The user split “{whole}” into {_quoted(parts)}." for whole, parts in summary.split.items()]
    if summary.made_topics:
        sentences.append(f"The user made a topic of {_quoted(summary.made_topics)}.")
    for topic in dict.fromkeys(summary.moved.values()):
        moved = _quoted([point for point, under in summary.moved.items() if under == topic])
        sentences.append(f"The user put {moved} under {f'“{topic}”' if topic else 'no topic'}.")
    if every := summary.accuracy:
        sentences.append(
            f"The user checked {count(every.checked, 'stance')}{on}, and changed {every.checked - every.right}."
        )
        if (sample := summary.sample_accuracy) and on:
            sentences.append(
                f"Of the {sample.checked:,} drawn at random, the model had {sample.right:,} right. It had missed "
                f"{count(sample.missed, 'maker')} and counted {sample.invented:,} wrongly."
            )
        elif sample:
            sentences.append(
                f"Of the {sample.checked:,} drawn at random for review, the model had {sample.accuracy:.0%} right "
                f"(likely {100 * sample.low:.0f}\N{EN DASH}{sample.high:.0%})."
            )
        else:
            sentences.append(
                f"The model had {every.accuracy:.0%} of them right, but they were picked out and are no fair test: "
                "`psvgraph review` draws one."
            )
    if summary.groups:
        sentences.append(f"The user set the groups of {count(len(summary.groups), 'argument')}.")
    if summary.unapplied:
        what = "topic" if on else "group"
        sentences.append(f"Not applied, as the answer or the {what} changed: {count(summary.unapplied, 'correction')}.")
    return sentences + (in_words(summary.points, " on points") if summary.points else [])


def _quoted(names: list[str]) -> str:
    return listed([f"“{name}”" for name in names])
