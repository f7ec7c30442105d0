"""The addresses of views of the page's list of answers. `templates/filters.js` reads them."""

import re
from functools import cached_property
from urllib.parse import urlencode

from markupsafe import Markup, escape

from psvgraph.domain import Analysis, Difference, Grouping
from psvgraph.report import differences
from psvgraph.report.wording import group_label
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
        """The sentence, with a link on each group's count, and on each point, concept, side or statement."""
        found = {words: to for words, to in self._names.items() if words in sentence} | self._counts(sentence)
        if not found:
            return escape(sentence)
        phrases = "|".join(map(re.escape, sorted(found, key=len, reverse=True)))
        parts, link = re.split(rf"(?<!\w)({phrases})(?!\w)", sentence), Markup('<a href="{}">{}</a>').format
        return Markup().join(link(found[part], part) if n % 2 else part for n, part in enumerate(parts))

    def _counts(self, sentence: str) -> dict[str, str]:
        grouping = self._analysis.grouping
        if difference := self._differences.get(sentence):
            found = {}
            for share in difference.groups:
                label = abridged(group_label(grouping, share.name))
                for where in (f"in “{label}”", f"on the {label.lower()}"):
                    words = f"{share.count:,} of {share.people:,} {where}"
                    found[words] = self.of_difference(difference, group=share.name)
            return found
        return {
            f"{group_label(grouping, t.name)} {t.makes:,} of {t.people:,}": self(group=t.name, point=point.text)
            for point in self._analysis.points
            if sentence.startswith(f"“{point.text}”")
            for t in point.groups
        }

    @cached_property
    def _differences(self) -> dict[str, Difference]:
        return {differences.sentence(self._analysis, each): each for each in self._analysis.differences}

    @cached_property
    def _names(self) -> dict[str, str]:
        analysis = self._analysis
        return {
            **{f"on the {side} side": self(side=side) for side in ("pro", "con")},
            "In no group": "#answers?group=none",
            "Not in English": self(language="other"),
            **{f"“{ballot.text}”": self(answer=ballot.argument) for ballot in analysis.votes},
            **{f"“{concept.name}”": self(concept=concept.name) for concept in analysis.concepts},
            **{f"“{point.text}”": self(point=point.text) for point in analysis.points},
        }
