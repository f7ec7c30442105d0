"""What `psvgraph export` writes."""

import io
import json
from collections.abc import Callable, Iterator
from functools import partial
from itertools import compress

import numpy as np

from psvgraph.domain import STANCE_WORDS, STANCES, Analysis
from psvgraph.report import points
from psvgraph.report.result import to_dict
from psvgraph.report.spreadsheet import to_csv
from psvgraph.report.summary import Summary
from psvgraph.support import InputError


def _stance_rows(analysis: Analysis) -> Iterator[list[object]]:
    groups = "inferred_stakeholders" if analysis.grouping.inferred else "stakeholders"
    header = ["id", "side", "author", groups, "text", "concept", "stance", *STANCES, "counted", "quote"]
    yield [*header, "points_made", "points_denied", "topics", "empty"]
    table, is_topic = analysis.point_table, [point.is_topic for point in analysis.statements]
    for row, (argument, names) in enumerate(zip(analysis.arguments, analysis.memberships(), strict=True)):
        start = [argument.id, argument.side, argument.author, "; ".join(names), argument.text]
        said = [" | ".join(compress(table.place, table.counted_values[row] == value)) for value in (1, -1)]
        said += [" | ".join(compress(table.place, table.counted_values[row] * is_topic)), analysis.empty.get(row, "")]
        for c, (concept, chances) in enumerate(zip(analysis.concepts, analysis.psv[row].tolist(), strict=True)):
            stance, quote = STANCE_WORDS[analysis.values[row, c]], analysis.quotes.get((row, c))
            yield [*start, concept.name, stance, *chances, int(analysis.counted[row, c]), quote, *said]


def to_json(result: object) -> bytes:
    return f"{json.dumps(result)}\n".encode()


def _npz(analysis: Analysis) -> bytes:
    groups = analysis.grouping.groups
    membership = np.zeros((len(analysis.arguments), len(groups)), dtype=bool)
    for column, group in enumerate(groups):
        membership[list(group.members), column] = True
    file, places = io.BytesIO(), {point.id: c for c, point in enumerate(analysis.points)}
    np.savez_compressed(
        file,
        allow_pickle=False,
        psv=analysis.psv,
        counted=analysis.counted,
        ids=[argument.id for argument in analysis.arguments],
        sides=[argument.side or "" for argument in analysis.arguments],
        concepts=[concept.name for concept in analysis.concepts],
        stakeholders=np.array([group.name for group in groups], dtype=str),
        membership=membership,
        inferred=analysis.grouping.inferred,
        points=np.array([point.text for point in analysis.points], dtype=str),
        point_kinds=np.array([point.kind for point in analysis.points], dtype=str),
        point_parents=np.array([places.get(point.parent or "", -1) for point in analysis.points], dtype=int),
        point_psv=analysis.point_table.psv,
        point_counted=analysis.point_table.counted,
    )
    return file.getvalue()


def _graphml(analysis: Analysis) -> bytes:
    from psvgraph.report.exports.graphml import to_graphml

    return to_graphml(analysis)


def _picture(kind: str, analysis: Analysis) -> bytes:
    from psvgraph.report.pictures import agreement_graph, drawing

    if len(analysis.grouping.groups) < 2:
        raise InputError("With fewer than two groups, there is nothing to compare.", "Choose others with {group_by}.")
    return drawing.render(agreement_graph.draw(analysis, linked=False), kind)


def point_chart(kind: str, summary: Summary) -> bytes:
    from psvgraph.report.pictures import bars, drawing

    if summary.no_points:
        raise InputError(summary.no_points)
    return drawing.render(bars.draw(points.chart(summary, points.main_points(summary, 12)), alone=True), kind)


# Each takes one issue, and is drawn from more than its summary.
FORMATS: dict[str, Callable[[Analysis], bytes]] = {
    "csv": lambda analysis: to_csv(_stance_rows(analysis)),
    "json": lambda analysis: to_json(to_dict(analysis)),
    "npz": _npz,
    "graphml": _graphml,
    "svg": partial(_picture, "svg"),
    "png": partial(_picture, "png"),
}
