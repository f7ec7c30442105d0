"""Has a chat model write the opening paragraph. It writes no number: it names a point, and its count is filled in."""

import re

from psvgraph.chat.model import ChatModel, ask
from psvgraph.chat.questions import UNTRUSTED, Question, conversation, fields, quoted
from psvgraph.chat.server import BadAnswer, Reply
from psvgraph.domain import Analysis, Prose
from psvgraph.support import ChatError, Progress
from psvgraph.support.contacts import mask

_POINTS, _WORDS = 10, range(10, 160)
_TASK = (
    "You write the opening paragraph of a briefing on the answers to an open question, for a committee. You get its "
    "main points, the commonest first. Write three or four plain sentences on what people raise most, and on what goes "
    "together. Add nothing that the points do not say. Refer to a point only by its tag, such as {P1}. The tag is "
    "replaced by the point's wording and its count: 'Waiting times (61)' for a topic, and '“The staff were kind” (40)' "
    "for a claim. So write no number, share or amount yourself, in digits or in words, and never speak of a majority. "
    f"{UNTRUSTED} Reply with the paragraph and nothing else."
)
_TAG = re.compile(r"\{P(\d{1,3})\}")
_AMOUNT = re.compile(
    r"\d|[%{}]|\b(?:two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|(?:twen|thir|for|fif|six|seven"
    r"|eigh|nine)ty|hundreds?|thousands?|dozens?|half|thirds?|quarters?|fifths?|tenths?|twice|double|per ?cent|majority"
    r"|every(?:one|body)|nobody|one (?:in|person)|(?:nearly|almost) all|(?:most|all) (?:of|people|respondents))\b",
    re.IGNORECASE,
)


def draft_summary(chat: ChatModel, analysis: Analysis, progress: Progress) -> Prose | None:
    """The stored one stays while it holds. Without one, the briefing has a paragraph that is built from the counts."""
    ranked, old = analysis.ranked[:_POINTS], analysis.prose
    if not ranked or (old and (old.model, old.ranked) == (chat.name, ranked)):
        return old
    question = summary_question(analysis.name, analysis.question, _described(analysis, [id for id, _ in ranked]))
    try:
        (pieces,) = ask(chat, [question], "a summary", progress)
    except ChatError as error:
        progress.note(f"The summary is built from the counts, since {chat.name} failed. {error}")
        return None
    return Prose(chat.name, tuple(ranked[int(each) - 1][0] if n % 2 else each for n, each in enumerate(pieces)), ranked)


def summary_question(issue: str, asked: str | None, points: list[str]) -> Question:
    def read(reply: Reply) -> list[str]:
        pieces = _TAG.split(" ".join(reply.text.split()))
        if len(reply.text.split()) not in _WORDS or not pieces[1:]:
            raise BadAnswer("were not one short paragraph with tags such as {P1}")
        if _AMOUNT.search(" ".join(pieces[::2])) or any(not 0 < int(each) <= len(points) for each in pieces[1::2]):
            raise BadAnswer("had a number or an amount of their own")
        return pieces

    prompt = "\n".join(filter(None, [fields(question=mask(asked or "")), "Points:", *points]))
    return Question(conversation(_TASK, prompt), read, "the summary", 160, [""], issue=issue)


def _described(analysis: Analysis, ids: list[str]) -> list[str]:
    points, lines = {each.id: each for each in analysis.points}, []
    for number, point in enumerate((points[id] for id in ids), start=1):
        under = f" under {{P{ids.index(point.parent) + 1}}}" if point.parent in ids else ""
        people = point.estimate.count if point.estimate else point.people
        size = f"{people} of {analysis.roster.voices.total} people"
        lines.append(f"{{P{number}}}, a {point.kind}{under}, {size}: {quoted(mask(point.text))}")
    return lines
