"""The labelled issues that the matcher is fitted and tuned on. ArgKP's dev issues and ComArg are never read here."""

import csv
import gzip
import re
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

# No network is fitted on these. They choose every setting, and fit the few coefficients of the last step.
TUNING = (
    "Homeschooling should be banned",
    "We should abolish capital punishment",
    "We should introduce compulsory voting",
    "We should legalize cannabis",
    "We should subsidize space exploration",
)
# The topics of the tuning issues, the dev issues and ComArg. Other sets' texts on these are left out.
HELD_OUT = re.compile(
    r"home.?school|home educ|death penalty|capital punishment|execution|voting|to vote|cannabis|marijuana|drugs"
    r"|space|\bmars\b|moon|uniform|dress code|gun|\barms\b|firearm|austerity|spending cut|affirmative|quota"
    r"|positive discrimination|\bgay|same.sex|homosexual|civil (union|partner)",
    re.IGNORECASE,
)
UNDECIDED = -1


@dataclass(frozen=True)
class Issue:
    """`match` has a row for each text and a column for each point: 1, 0 or `UNDECIDED`. Across sides it is 0."""

    question: str
    texts: list[str]
    points: list[str]
    point_ids: list[str]
    match: NDArray[np.int64]
    same_side: NDArray[np.bool_]


@dataclass(frozen=True)
class Cluster:
    """Perspectrum's wordings of one point."""

    side: str
    texts: list[str]


def argkp(data: Path) -> tuple[list[Issue], list[Issue]]:
    """The issues to fit on, and those to tune on."""
    by_issue = defaultdict(list)
    for row in rows(data / "points/argkp-matches.csv.gz"):
        if row["split"] == "train":
            by_issue[row["issue"]].append(row)
    issues = [_issue(question, each) for question, each in by_issue.items()]
    return [i for i in issues if i.question not in TUNING], [i for i in issues if i.question in TUNING]


def perspectrum(data: Path) -> list[list[Cluster]]:
    """The clusters of each claim."""
    claims: dict[str, dict[str, Cluster]] = defaultdict(dict)
    for row in rows(data / "points/perspectrum.csv.gz"):
        if not HELD_OUT.search(row["issue"]):
            claims[row["issue"]].setdefault(row["cluster_id"], Cluster(row["side"], [])).texts.append(row["text"])
    return [list(clusters.values()) for clusters in claims.values() if len(clusters) > 1]


def rows(file: Path) -> list[dict[str, str]]:
    with (gzip.open if file.suffix == ".gz" else open)(file, "rt", encoding="utf-8", newline="") as lines:
        return list(csv.DictReader(lines))


def _issue(question: str, labelled: list[dict[str, str]]) -> Issue:
    texts = {row["text"]: row["side"] for row in labelled}
    points = {row["statement"]: row["side"] for row in labelled}
    same_side = np.array(list(texts.values()))[:, None] == np.array(list(points.values()))
    match = np.where(same_side, UNDECIDED, 0)
    row_of, column_of = ({name: n for n, name in enumerate(names)} for names in (texts, points))
    for row in labelled:
        match[row_of[row["text"]], column_of[row["statement"]]] = int(row["match"])
    ids = {row["statement"]: row["statement_id"] for row in labelled}
    return Issue(question, list(texts), list(points), list(ids.values()), match, same_side)
