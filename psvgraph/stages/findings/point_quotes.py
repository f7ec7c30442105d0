"""The sentences that show a point best. The matcher's probability ranks them, less what makes one hard to read."""

import re
from collections.abc import Sequence
from functools import lru_cache

from psvgraph.domain import WORDS, Count, PointQuote, Vectors
from psvgraph.language.english.words import terms
from psvgraph.support import word_count

_TELLING, _CANDIDATES = 3, 25
_LEEWAY = 0.25  # How much less probable than the surest a quote may be. Further down, what is new is often a mistake.
_READABLE_WORDS, _LONG = range(6, 41), 60
_ALIKE = 0.6  # the share of their words that two sentences have in common, from which one repeats the other
_LEANS_BACK = re.compile(
    r"[a-z]|(It|This|That|They|These|Those|He|She|Such|But|And|Or|So|Also|However|Therefore|Thus|Then|Which)\b"
)


def point_quotes(vectors: Vectors, counts: Sequence[Sequence[Count]]) -> dict[int, tuple[PointQuote, ...]]:
    """By column. `counts` has each point's makers and its deniers.

    Claims choose first, since they have fewer sentences to choose from, and a topic shows none of its claims' again.
    """
    points, used = vectors.statements, set[str]()
    found: dict[int, tuple[PointQuote, ...]] = {}
    for c in sorted(range(len(points)), key=lambda c: (points[c].is_topic, points[c].parent is None)):
        below = [other for other in found if points[other].parent == points[c].id]
        shown = [points[other].text for other in (c, *below) if not points[other].is_topic]
        shown += [quote.text for other in below for quote in found[other] if quote.telling]
        makes, denies = counts[c]
        found[c] = (*_ranked(vectors, c, makes.rows, 1, shown, used), *_ranked(vectors, c, denies.rows, -1, (), used))
        used.update(quote.text for quote in found[c] if quote.telling)
    return found


def _ranked(
    vectors: Vectors, c: int, rows: Sequence[int], value: int, shown: Sequence[str], used: set[str]
) -> list[PointQuote]:
    """The telling ones come first. They are by different people, and repeat neither each other nor what is `shown`.

    If the user picked any that are still counted, those alone are telling.
    """
    column, arguments, voice = vectors.point_table.columns[c], vectors.arguments, vectors.roster.voice
    chances, language = column.psv[:, value + 1].tolist(), vectors.debate.language
    if value > 0 and (checking := vectors.checking.get(vectors.statements[c].id)):
        for row in checking.checked:  # Most were checked for being doubtful, which makes a poor example.
            chances[row] = (chances[row] + checking.scores[row]) / 2

    def merit(row: int) -> float:
        quote, is_foreign = column.quotes[row], arguments[row].language != language
        return float(chances[row] - _effort(quote, arguments[row].text) - 0.1 * (quote in used) - 0.1 * is_foreign)

    ranked = sorted(rows, key=merit, reverse=True)
    quotable = [row for row in ranked if not arguments[row].confidential]
    least = max((chances[row] for row in quotable), default=0) - _LEEWAY
    picked = [row for row in vectors.statements[c].picked if value > 0 and column.counted_values[row] > 0]
    picked = [row for row in picked if not arguments[row].confidential]
    telling, seen = picked.copy(), list(map(terms, shown))
    for row in () if picked else quotable[:_CANDIDATES]:
        if len(telling) < _TELLING and chances[row] >= least and all(voice[row] != voice[each] for each in telling):
            words = terms(column.quotes[row])
            if not any(len(words & other) >= _ALIKE * len(words | other) for other in seen):
                telling.append(row)
                seen.append(words)

    def quote(row: int) -> PointQuote:
        page = arguments[row].page_of(text := column.quotes[row])
        place = (page.file, page.number) if page else (None, None)
        return PointQuote(arguments[row].id, text, WORDS["point"][value + 1], row in telling, *place)

    return list(map(quote, dict.fromkeys([*telling, *ranked])))


@lru_cache(maxsize=50_000)  # One check follows another, and leaves most quotes as they were.
def _effort(quote: str, answer: str) -> float:
    """To read it alone. A sentence may lean on the one before it, or lead up to the next."""
    words = word_count(quote)
    leans = (_LEANS_BACK.match(quote) and not answer.startswith(quote)) or quote.endswith((":", ","))
    return 0.1 * (words not in _READABLE_WORDS) + 0.1 * (words > _LONG) + 0.15 * bool(leans)
