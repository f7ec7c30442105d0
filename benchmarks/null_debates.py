"""How often each kind of finding appears by chance, and a real one is found: `python -m benchmarks.null_debates`.

The debates are made up from seeds. Each has three groups of unequal size, of which one writes three times as much,
and a fifth of the people write three times. Longer answers raise more of everything. In a null debate, stances, ticks
and votes are the toss of a coin in every group.
"""

import sys
from collections import Counter

import numpy as np

from benchmarks.made_up import vectors_of
from psvgraph.domain import Analysis, Argument
from psvgraph.stages.findings.separators import find_separators
from psvgraph.stages.findings.stage import analyze_groups
from psvgraph.stages.stakeholders.groups import by_column

CONCEPTS, POINTS, COLUMNS, STATEMENTS = 30, 20, 6, 40
KINDS = ["common_ground", "divide", "possible_divide", "one_group", "point", "concept", "side", "column"]
KINDS += ["accepted", "divides"]


def made_up(people: int, seed: int, planted: bool) -> Analysis:
    """With `planted`, the first concepts, point, column and statements, and the side, have something to find."""
    random = np.random.default_rng(seed)
    group_of = random.choice(3, people, p=(0.55, 0.35, 0.1))
    author = np.repeat(np.arange(people), random.choice((1, 3), people, p=(0.8, 0.2)))
    group = group_of[author]
    words = np.ceil(random.lognormal(2.7, 0.6, len(author)) * np.where(group == 1, 3, 1)).astype(int)
    rates = np.broadcast_to(random.uniform(0.001, 0.008, CONCEPTS + POINTS), (len(author), CONCEPTS + POINTS)).copy()
    favor, yes = np.full((people, CONCEPTS), 0.5), np.full((people, COLUMNS + 1), 0.5)
    if planted:  # In an answer of 15 words, the point is raised by 21% of the first group, and by 6% of the others.
        rates[:, :2], rates[:, [2, CONCEPTS]] = 0.015, np.where(group == 0, 0.016, 0.004)[:, None]
        favor[:, 0], favor[:, 1] = 0.9, np.where(group_of == 0, 0.8, 0.2)
        yes[:, :2] = np.where(group_of == 0, 0.67, 0.9)[:, None]
    raised = random.random(rates.shape) < 1 - np.exp(-rates * words[:, None])
    held = np.hstack([np.where(random.random(favor.shape) < favor, 1, -1), np.ones((people, POINTS), dtype=int)])
    values, ticks = held[author] * raised, random.random(yes.shape) < yes
    arguments = tuple(
        Argument(
            str(row),
            "word " * words[row],
            "pro" if ticks[who, 0] else "con",
            str(who),
            {"group": "abc"[group_of[who]], **{f"q{c}": str(ticks[who, c]) for c in range(1, COLUMNS + 1)}},
            votes={"group": _votes(random, group_of, row if planted else -1)} if row < STATEMENTS else {},
        )
        for row, who in enumerate(author.tolist())
    )
    vectors = vectors_of(arguments, np.eye(3)[values + 1], CONCEPTS)
    return analyze_groups(vectors, by_column(arguments, "group"))


def _votes(random: np.random.Generator, group_of: np.ndarray, statement: int) -> dict[str, tuple[int, int, int]]:
    chances = {0: (0.85, 0.85, 0.85), 1: (0.8, 0.2, 0.5)}.get(statement, (0.5, 0.5, 0.5))
    cast = random.binomial(np.bincount(group_of, minlength=3), 0.8)
    return {
        name: (int(a), int(n - a), 0) for name, a, n in zip("abc", random.binomial(cast, chances), cast, strict=True)
    }


def found_in(analysis: Analysis) -> set[tuple[str, str]]:
    """Each finding's kind, and what it is about."""
    found: set[tuple[str, str]] = {(finding.kind, finding.concept) for finding in analysis.findings}
    found |= {(kind, each.about) for each in analysis.differences for kind in (each.kind, "any difference")}
    found |= {(ballot.finding, ballot.argument) for ballot in analysis.votes if ballot.finding}
    return found | {("separating column", each.column) for each in find_separators(analysis)}


def main(runs: int) -> None:
    real = {"common_ground": "0", "divide": "1", "point": "0", "concept": "2", "side": "side", "column": "q1"}
    real |= {"accepted": "0", "divides": "1", "separating column": "group"}
    print("kind | by chance, 100 people | 1,000 | found, 100 people | 1,000")
    by_chance = [
        Counter(kind for seed in range(runs) for kind in dict(found_in(made_up(people, seed, False))))
        for people in (100, 1000)
    ]
    power = [
        Counter(e for seed in range(runs // 4) for e in found_in(made_up(people, seed, True))) for people in (100, 1000)
    ]
    for kind in (*KINDS, "any difference", "separating column"):
        found = [f"{each[kind, real[kind]] / (runs // 4):.0%}" if kind in real else "" for each in power]
        print(" | ".join([kind, *(f"{each[kind] / runs:.1%}" for each in by_chance), *found]))


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 400)
