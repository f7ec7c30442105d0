"""The words of the page that its code hands to the templates and the scripts."""

from psvgraph.domain import Link
from psvgraph.report.english import differences, outcome, points, relations, votes, wording
from psvgraph.report.english.labels import in_language
from psvgraph.support import abridged, count, listed

FOR_TEMPLATES = {
    "wording": wording,
    "differences": differences,
    "point_wording": points,
    "relation_wording": relations,
    "vote_wording": votes,
    "outcome_wording": outcome,
    "in_language": in_language,
    "abridged": abridged,
    "count": count,
    "listed": listed,
}
SET_BY_ANALYST = "Set by the analyst"
SPECTRUM = {
    "common_ground": "Common ground",
    "one_group": "Raised by one group",
    "too_little": "Too little evidence to say",
    "split": "Split within a group",
    "possible_divide": "Perhaps a divide, on too little evidence",
    "defines_groups": "What the groups were formed by",
    "divide": "Divides",
}


def on_link(link: Link | None) -> str | None:
    """Why an answer is tied to a concept."""
    if link is None:
        return None
    if link.triples and link.written:
        return f"Named as “{link.written}”. By ConceptNet, {', and '.join(link.triples)}."
    if link.triples:
        return f"ConceptNet path: {' → '.join(link.triples)}"
    return f"{'Named' if link.via == 'mention' else 'Close to the words'}: “{link.written}”"
