"""The addresses of views of the page's list of answers. `templates/filters.js` reads them."""

import re
from functools import cached_property
from urllib.parse import urlencode

from markupsafe import Markup, escape

from psvgraph.domain import Analysis, Difference, Grouping
from psvgraph.support import abridged


class Addresses:
    """Things are given by name, and an address holds their numbers, counted from 1."""

    def __init__(self, analysis: Analysis, questions: list[Grouping]) -> None:
        self._analysis = analysis
        self._numbers: dict[str, dict[object, int | str]] = {
            "group": {group.name: g for g, group in enumerate(analysis.grouping.groups, 1)},
            "point": {point.text: p for p, point in enumerate(analysis.points, 1)},
            "concept": {concept.name: c for c, concept in enumerate(analysis.concepts, 1)},
            "answer": {argument.id: row for row, argument in enumerate(analysis.arguments, 1)},
            "ticked": {
                (question.by, answer.name): f"{q}.{a}"
                for q, question in enumerate(questions, 1)
                for a, answer in enumerate(question.groups, 1)
            },
        }

    def __call__(self, **filters: object) -> str:
        given = {key: self._numbers[key][to] if key in self._numbers else to for key, to in filters.items()}
        return f"#answers?{urlencode(given)}" if given else "#answers"

    def of_tick(self, question: str, answer: str | None, **filters: object) -> str:
        return self(**filters, **({"side": answer} if question == "side" else {"ticked": (question, answer)}))

    def of_difference(self, difference: Difference, **filters: object) -> str:
        if difference.kind in ("point", "concept"):
            raised = {"stance": "raised"} if difference.kind == "concept" else {}
            return self(**filters, **{difference.kind: difference.about}, **raised)
        return self.of_tick(difference.about, difference.answer, **filters)

    def linked(self, sentence: str) -> Markup:
        """The sentence, with a link on each point, concept, side, statement and ticked answer that it names."""
        parts = self._pattern.split(sentence)
        link = Markup('<a href="{}">{}</a>').format
        return Markup().join(link(self._phrases[part], part) if n % 2 else escape(part) for n, part in enumerate(parts))

    @cached_property
    def _phrases(self) -> dict[str, str]:
        analysis = self._analysis
        return {
            **{f"on the {side} side": self(side=side) for side in ("pro", "con")},
            **({"Not in English": self(language="other")} if analysis.not_english else {}),
            **{f"“{ballot.text}”": self(answer=ballot.argument) for ballot in analysis.votes},
            **{f"“{concept.name}”": self(concept=concept.name) for concept in analysis.concepts},
            **{f"“{point.text}”": self(point=point.text) for point in analysis.points},
            **{
                f"answered “{abridged(each.answer or '')}” to “{abridged(each.about)}”": self.of_difference(each)
                for each in analysis.differences
                if each.kind == "column"
            },
        }

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        return re.compile(f"({'|'.join(map(re.escape, sorted(self._phrases, key=len, reverse=True)))})")
