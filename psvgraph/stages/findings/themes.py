"""Groups the points by the concepts that they are about."""

from psvgraph.domain import Theme, Vectors
from psvgraph.language.words import find_words
from psvgraph.stages.findings.points import making_any


def find_themes(vectors: Vectors) -> tuple[Theme, ...]:
    """The theme of most people first. A point is in one at most, and the issue's subject makes none.

    A point's wording must have the concept, or a word that is joined to it, so that a reader can see why it is there.
    """
    points = vectors.statements
    about = {
        concept.name: {
            c
            for c, point in enumerate(points)
            if any(find_words(word, point.text) for word in (concept.name, *concept.also))
        }
        for concept in vectors.concepts
        if not concept.subject
    }

    def people(name: str) -> int:
        return vectors.roster.voices.count(making_any(vectors, sorted(about[name]))).number

    themes = []
    while several := [name for name, columns in about.items() if len(columns) > 1 and people(name)]:
        name = max(several, key=people)
        themes.append(Theme(name, tuple(points[c].text for c in sorted(about[name])), people(name)))
        about = {other: columns - about[name] for other, columns in about.items()}
    return tuple(themes)
