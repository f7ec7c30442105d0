"""The points in plain words."""

from collections.abc import Sequence

from psvgraph.domain import Analysis, Basis, CountedPoint
from psvgraph.report.blocks import Linked, Number, Text, Words, joined, say
from psvgraph.report.english.labels import PEOPLE, in_language
from psvgraph.report.english.numbers import Figure, size_of
from psvgraph.report.summary import Excerpt, Said, Summary
from psvgraph.support import Note, count, note, opening

SECTIONS = {
    "pro": "Mostly from the {}",
    "con": "Mostly from the {}",
    "both": "From both sides",
    "any": "From people on neither side",
    "rare": "Rare but distinct",
    "nobody": "Made by nobody",
}
MARKS = {"user": "the analyst's wording", "model": "model-written"}
BASES: dict[Basis, str] = {
    "model": "a model's reading",
    "taught": "taught",
    "estimated": "estimated",
    "checked": "checked in full",
}
WRITES_ABOUT = "writes about"  # what "makes" is called for a topic
_BY_SURENESS = ("Plainly", "Probably")


def no_points(analysis: Analysis) -> Note | None:
    """Why there are none, if there are none."""
    if analysis.points:
        return None
    if not analysis.points_sought:
        says = "{issue!r} has no points, since it was stored before psvgraph found them."
        return note(
            "no_points", says, detail="To get them, run `psvgraph analyze` on its file again.", issue=analysis.name
        )
    if analysis.record.get("max_points") == 0 or (analysis.corrections.points and analysis.corrections.points.dropped):
        return note("no_points", "By the user's choice, there are no points.")
    says = "The answers are too few to find points, or too unlike each other."
    return note("no_points", says, advice="Bring your own with {points} or {own_points}.")


def what_they_are(with_topics: bool) -> str:
    words = "is in the words of someone who makes it, unless it is marked otherwise."
    if not with_topics:
        return f"Each point {words}"
    return (
        "A topic is what people write about, whatever they think of it. It counts each person once, with all who make "
        f"a claim under it. A claim is what people say, and {words}"
    )


def who_decides(summaries: Sequence[Summary]) -> str:
    bases, models = {b for each in summaries for b in each.bases}, {m for each in summaries for m in each.read_by}
    if bases == {"checked"}:
        return "The analyst decided who is counted for each."
    which = f" ({', '.join(sorted(models))})" if models else ""
    checked = "" if bases <= {"model"} else ", but for the answers that were checked"
    return (
        f"A model decides who is counted for each{checked}{which}. It is best on short answers: on long ones it may "
        "count a passing remark, and it does not count who denies a claim."
    )


def series(summary: Summary) -> tuple[str, ...]:
    """What the parts of a bar are called."""
    first = summary.points[0]
    if first.sides:
        return (*(opening(summary.side_names[side]) for side in first.sides), "No side")
    return (PEOPLE,) if first.plainly is None else _BY_SURENESS


def chart_caption(summary: Summary, shown: Sequence[Said]) -> str:
    everyone, sizes = summary.points[0].makers.total.people, []
    base = "" if everyone is None else f", of {everyone:,}"
    caption = f"People who make each point{base}. An answer can make several."
    if summary.has_topics:
        claims = "" if all(point.is_topic for point in summary.points) else " and who make each “claim”"
        caption = f"People who write about each topic{claims}{base}. An answer can count for several."
    if summary.weighting:
        caption += " The shares are weighted."
    if series(summary) == _BY_SURENESS:
        caption += " The model is sure of those counted as “plainly”."
    for is_topic, noun in ((True, "topic"), (False, "claim" if summary.has_topics else "point")):
        some, every = (sum(point.is_topic == is_topic for point in points) for points in (shown, summary.points))
        sizes += [f"{some} of {count(every, noun)}"] if every else []
    return f"{caption} These are {' and '.join(sizes)}." if len(shown) < len(summary.points) else caption


def for_example(summary: Summary, quote: Excerpt) -> str:
    place = ", ".join(filter(None, [quote.place, in_language(summary, quote.language)]))
    return f"For example: “{quote.text}”{f' ({place})' if place else ''}"


def also_written_about(topics: Sequence[Said]) -> Text:
    return say("Also written about: {names}.", names=joined("; ", map(sized, topics)))


def with_its_claim(summary: Summary, topic: Said, claim: Said) -> Words:
    some = "Some" if claim.people is None else str(size_of(claim)).capitalize()
    is_estimate = size_of(claim).within or size_of(topic).within
    if claim.people is not None and claim.people == topic.people and not is_estimate:
        some = "All"
    of_them = "" if is_estimate else " of them"
    verb, side = "says" if some == "1" else "say", "" if claim.section == "both" else mostly_from(claim)
    return Linked(f"{some}{of_them} {verb} {marked(summary, claim)}{side}", {"point": claim.text})


def mostly_from(point: Said) -> str:
    return (
        f" ({SECTIONS[point.section].lower().format(point.whose)})" if point.section in ("pro", "con", "both") else ""
    )


def named(point: Said) -> str:
    """As it stands in a sentence. Nobody said a topic's label, so it has no quotation marks."""
    return point.text if point.is_topic else f"“{point.text}”"


def sized(point: Said) -> Linked:
    mark = "" if point.basis == "model" else f", {BASES[point.basis]}"
    size = size_of(point)
    figure = "" if point.people is None else f", {size}" if size.within else f" ({size}{mark})"
    return Linked(named(point) + figure, {"point": point.text})


def noted(note: str) -> str:
    return f"The analyst's note: {note}"


def count_in_words(point: CountedPoint) -> str:
    """With what it rests on."""
    checks = count(point.checks, "check")
    if (estimate := point.estimate) and point.basis == "estimated":
        size = Figure(estimate.count, within=(estimate.low, estimate.high))
        return f"{size} people, estimated from {checks}, with {point.people:,} counted so far"
    after = f", after {checks}" if point.checks and point.basis != "checked" else ""
    return f"{count(point.people, 'person', 'people')}, {BASES[point.basis]}{after}"


def marked(summary: Summary, point: Said) -> str:
    """As it stands in a list, where a claim needs its quotation marks only beside topics."""
    marks = [*filter(None, [MARKS.get(point.source)]), *(["rare"] if point.section == "rare" else [])]
    marks += [] if point.basis == "model" else [BASES[point.basis]]
    text = named(point) if summary.has_topics else point.text
    return f"{text} ({', '.join(marks)})" if marks else text


def with_size(text: str, size: Number) -> str:
    if size.value is None:
        return text
    people = f"{size} people" if size.within else count(size.value, "person", "people")
    return f"{text}: {people}" if size.within or text.endswith(")") else f"{text} ({people})"
