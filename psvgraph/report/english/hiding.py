"""The words that stand in for what is hidden."""

from collections.abc import Sequence

from psvgraph.report.summary import Summary
from psvgraph.support import count, listed

RARER_ANSWERS = "Rarer answers"
CONTACT_DETAILS = "[hidden]"


def pool(named: Sequence[str]) -> str:
    """The groups that are counted together. Those that are not `named` are too small for that."""
    return listed([*named, "others"]) if named else "All others"


def overview(summary: Summary, people: int | None, few_skipped: bool) -> str:
    if not people:
        who = "a few people"
    else:
        who = "all but a few of those who took part" if few_skipped else count(people, "person", "people")
    return f"{'Answers' if summary.is_survey else 'Arguments'} from {who}{summary.how_grouped}"
