"""How often each kind of finding appears by chance, and a real one is found: `python -m benchmarks.null_debates`.

The debates are made up from seeds. Each has groups of unequal size, of which one writes three times as much, and a
fifth of the people write three times. Longer answers raise more of everything. Topics go together in threes and fours,
a claim is made only by those who write about its topic, and some concepts follow topics. In a null debate, stances,
ticks and votes are the toss of a coin in every group.

With `--raised`, only who raises what is tested, among 2, 3 and 5 groups. With `--languages`, the first group
writes French, in which the models miss half of what they would find in English.
"""

import argparse
from collections import Counter
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from benchmarks.made_up import vectors_of
from psvgraph.domain import Analysis, Argument, Vectors
from psvgraph.stages.findings.differences import raising_differences
from psvgraph.stages.findings.languages import MOST_BIAS
from psvgraph.stages.findings.separators import find_separators
from psvgraph.stages.findings.stage import analyze_groups
from psvgraph.stages.stakeholders.groups import by_column

CONCEPTS, TOPICS, CLAIMS, COLUMNS, STATEMENTS = 30, 14, 18, 6, 40
UNDER = {TOPICS + claim: claim // 2 for claim in range(CLAIMS)}
SIZES = {2: (0.7, 0.3), 3: (0.55, 0.35, 0.1), 5: (0.4, 0.3, 0.15, 0.1, 0.05)}
KINDS = ["common_ground", "divide", "possible_divide", "one_group", "point", "concept", "side", "column"]
KINDS += ["accepted", "divides"]
# What is planted in who raises what. A topic's gap may be reported of one of its claims.
RAISED = {
    "topic": {("point", "0"), ("point", "14"), ("point", "15")},
    "opposite claims": {("point", "16"), ("point", "17")},
    "concept": {("concept", "2")},
}


def made_up(people: int, seed: int, planted: bool) -> Analysis:
    vectors = answers(people, seed, planted)
    return analyze_groups(vectors, by_column(vectors.arguments, "group"))


def answers(people: int, seed: int, planted: bool, groups: int = 3, french: float = 0) -> Vectors:
    """With `planted`, the first concepts, topics, column and statements, and the side, have something to find.

    The share `french` of the first group writes French.
    """
    random = np.random.default_rng(seed)
    group_of = random.choice(groups, people, p=SIZES[groups])
    author = np.repeat(np.arange(people), random.choice((1, 3), people, p=(0.8, 0.2)))
    words = np.ceil(random.lognormal(2.7, 0.6, len(author)) * np.where(group_of[author] == 1, 3, 1)).astype(int)
    favor, yes = np.full((people, CONCEPTS), 0.5), np.full((people, COLUMNS + 1), 0.5)
    if planted:
        favor[:, 0], favor[:, 1] = 0.9, np.where(group_of == 0, 0.8, 0.2)
        yes[:, :2] = np.where(group_of == 0, 0.67, 0.9)[:, None]
    held = np.hstack([np.where(random.random(favor.shape) < favor, 1, -1), np.ones((people, TOPICS + CLAIMS), int)])
    values = held[author] * _raised(random, author, words, group_of[author] == 0 if planted else None)
    in_french = (group_of == 0) & (random.random(people) < french) if french else np.zeros(people, dtype=bool)
    if french:
        values[in_french[author, None] & (random.random(values.shape) > 1 / MOST_BIAS)] = 0
    ticks = random.random(yes.shape) < yes
    arguments = tuple(
        Argument(
            str(row),
            "word " * words[row],
            "pro" if ticks[who, 0] else "con",
            str(who),
            {"group": "abcde"[group_of[who]], **{f"q{c}": str(ticks[who, c]) for c in range(1, COLUMNS + 1)}},
            votes={"group": _votes(random, group_of, row if planted else -1)} if row < STATEMENTS else {},
            language="fr" if in_french[who] else "en",
        )
        for row, who in enumerate(author.tolist())
    )
    return vectors_of(arguments, np.eye(3)[values + 1], CONCEPTS, UNDER)


def _raised(
    random: np.random.Generator, author: NDArray[np.intp], words: NDArray[np.intp], first: NDArray[np.bool_] | None
) -> NDArray[np.bool_]:
    """For each answer, the concepts, topics and claims. With the answers of the `first` group, gaps are planted."""
    interests = random.gamma(1, size=(author.max() + 1, 4))[author][:, np.arange(TOPICS) % 4]
    rates = np.tile(random.uniform(0.001, 0.008, CONCEPTS), (len(author), 1))
    rates = np.hstack([rates, interests * 0.02 / (1 + random.permutation(TOPICS))])
    parts = np.tile(random.uniform(0.15, 0.6, CLAIMS), (len(author), 1))
    if first is not None:
        # In an answer of 15 words, 21% of the first group raise a concept and a topic, and 6% of the others.
        rates[:, [2, CONCEPTS]] = np.where(first, 0.016, 0.004)[:, None]
        # As many write about the next topic in every group, but they make opposite claims.
        rates[:, [0, 1, CONCEPTS + 1]], parts[:, 2:4] = 0.015, np.where(first[:, None], (0.7, 0.1), (0.1, 0.7))
    concepts, topics = np.hsplit(random.random(rates.shape) < 1 - np.exp(-rates * words[:, None]), [CONCEPTS])
    concepts[:, -10:] = topics[:, -10:] & (random.random((len(author), 10)) < 0.7)
    return np.hstack([concepts, topics, topics[:, list(UNDER.values())] & (random.random(parts.shape) < parts)])


def _votes(random: np.random.Generator, group_of: np.ndarray, statement: int) -> dict[str, tuple[int, int, int]]:
    cast = random.binomial(np.bincount(group_of), 0.8)
    chances = np.resize({0: (0.85,), 1: (0.8, 0.2, 0.5)}.get(statement, (0.5,)), len(cast))
    agree = random.binomial(cast, chances)
    return {name: (int(a), int(n - a), 0) for name, a, n in zip("abcde", agree, cast, strict=False)}


def found_in(analysis: Analysis) -> set[tuple[str, str]]:
    """Each finding's kind, and what it is about."""
    found: set[tuple[str, str]] = {(finding.kind, finding.concept) for finding in analysis.findings}
    found |= {(kind, each.about) for each in analysis.differences for kind in (each.kind, "any difference")}
    found |= {(ballot.finding, ballot.argument) for ballot in analysis.votes if ballot.finding}
    return found | {("separating column", each.column) for each in find_separators(analysis)}


def every_kind(null: range, real: range) -> None:
    planted = {"common_ground": "0", "divide": "1", "concept": "2", "side": "side", "column": "q1"}
    planted |= {"accepted": "0", "divides": "1", "separating column": "group"}
    sought = {kind: {(kind, about)} for kind, about in planted.items()} | {"point": RAISED["topic"]}
    by_chance = [Counter(k for seed in null for k in dict(found_in(made_up(n, seed, False)))) for n in (100, 1000)]
    power = [[found_in(made_up(n, seed, True)) for seed in real] for n in (100, 1000)]
    print("kind | by chance, 100 people | 1,000 | found, 100 people | 1,000")
    for kind in (*KINDS, "any difference", "separating column"):
        found = [f"{_having(each, sought[kind]):.0%}" if kind in sought else "" for each in power]
        print(" | ".join([kind, *(f"{each[kind] / len(null):.1%}" for each in by_chance), *found]))


def who_raises_what(null: range, real: range) -> None:
    def found(people: int, seed: int, planted: bool, groups: int) -> set[tuple[str, str]]:
        vectors = answers(people, seed, planted, groups)
        gaps, _ = raising_differences(vectors, by_column(vectors.arguments, "group"))
        return {(each.kind, each.about) for each in gaps}

    print(" | ".join(["groups", "people", "by chance: point", "concept", "either", *RAISED, "twice", "false"]))
    for groups, people in ((groups, people) for groups in SIZES for people in (100, 300)):
        nulls = [{kind for kind, _ in found(people, seed, False, groups)} for seed in null]
        by_chance = [
            sum(bool(each & kinds) for each in nulls) for kinds in ({"point"}, {"concept"}, {"point", "concept"})
        ]
        reals = [found(people, seed, True, groups) for seed in real]
        twice = sum(("point", "0") in each and len(each & RAISED["topic"]) > 1 for each in reals)
        false = sum(bool(each.difference(*RAISED.values())) for each in reals)
        cells = [f"{n / len(null):.1%}" for n in by_chance] + [
            f"{_having(reals, each):.0%}" for each in RAISED.values()
        ]
        print(groups, people, *cells, f"{twice / len(real):.0%}", f"{false / len(real):.0%}", sep=" | ", flush=True)


def across_languages(null: range, real: range) -> None:
    """The planted gap is the first group's, so its language hides a part of it."""

    def found(people: int, seed: int, planted: bool, french: float, as_if_english: bool) -> set[tuple[str, str]]:
        vectors = answers(people, seed, planted, 2, french)
        if as_if_english:
            arguments = tuple(replace(each, language="en") for each in vectors.arguments)
            vectors = replace(vectors, debate=replace(vectors.debate, arguments=arguments))
        gaps, _ = raising_differences(vectors, by_column(vectors.arguments, "group"))
        return {(each.kind, each.about) for each in gaps}

    print("French in the first group | people | by chance | if language were ignored | opposite claims found")
    for french, people in ((french, people) for french in (0.5, 1) for people in (300, 1000)):
        rates = [np.mean([bool(found(people, s, False, french, blind)) for s in null]) for blind in (False, True)]
        power = _having([found(people, seed, True, french, False) for seed in real], RAISED["opposite claims"])
        print(f"{french:.0%}", people, *(f"{each:.1%}" for each in rates), f"{power:.0%}", sep=" | ", flush=True)


def _having(studies: list[set[tuple[str, str]]], sought: set[tuple[str, str]]) -> float:
    return sum(bool(each & sought) for each in studies) / len(studies)


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("runs", type=int, nargs="?", default=400, help="null debates; a quarter as many are planted")
    parser.add_argument("--raised", action="store_true")
    parser.add_argument("--languages", action="store_true")
    parser.add_argument("--first-seed", type=int, default=0)
    given = parser.parse_args()
    seeds = range(given.first_seed, given.first_seed + given.runs)
    study = who_raises_what if given.raised else across_languages if given.languages else every_kind
    study(seeds, seeds[: given.runs // 4])
