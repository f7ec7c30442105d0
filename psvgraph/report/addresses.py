"""The addresses of views of the page's list of answers. `english/templates/filters.js` reads them."""

from urllib.parse import urlencode

from psvgraph.domain import Analysis, Grouping
from psvgraph.report.blocks import NO_VIEW


class Addresses:
    """Things are given by name, and an address holds their numbers, counted from 1. None stands for "none"."""

    def __init__(self, analysis: Analysis, questions: list[Grouping], page: str = "") -> None:
        self.page = page
        rows = analysis.debate.rows
        self._numbers: dict[str, dict[object, int | str]] = {
            "group": {group.name: g for g, group in enumerate(analysis.grouping.groups, 1)},
            "point": {NO_VIEW: "empty", **{point.text: p for p, point in enumerate(analysis.points, 1)}},
            "concept": {concept.name: c for c, concept in enumerate(analysis.concepts, 1)},
            "answer": {id: row + 1 for id, row in rows.items()},
            "ticked": {
                (question.by, answer.name): f"{q}.{a}"
                for q, question in enumerate(questions, 1)
                for a, answer in enumerate(question.groups, 1)
            },
        }
        self._by_side = analysis.grouping.by == "side"
        self._statements = {ballot.text: ballot.argument for ballot in reversed(analysis.votes)}

    def __call__(self, statement: str | None = None, **filters: object) -> str:
        if statement:
            filters["answer"] = self._statements[statement]
        if self._by_side and filters.get("side") in self._numbers["group"]:
            filters["group"] = filters.pop("side")
        given = {
            key: "none" if to is None else self._numbers[key][to] if key in self._numbers else to
            for key, to in filters.items()
        }
        return f"{self.page}#answers?{urlencode(given)}" if given else f"{self.page}#answers"
