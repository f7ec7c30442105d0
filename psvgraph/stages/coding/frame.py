"""Has a chat model draft a code frame: from each of a few batches of answers, and then from those drafts."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from psvgraph.chat.questions import UNTRUSTED, Question, conversation, fields
from psvgraph.chat.server import BadAnswer, Reply
from psvgraph.domain import Debate, FoundPoint, digest, language_name
from psvgraph.stages.coding.coder import Coder, batched
from psvgraph.stages.points.finder import FEWEST_MAKERS
from psvgraph.stages.points.own import plain_name
from psvgraph.support import word_count
from psvgraph.support.contacts import mask

MOST = 30
_BATCHES, _ANSWERS, _CHARACTERS = 5, 150, 16_000
_OF_A_CAP = 6  # The drafts take one in so many of the requests that are allowed.
_TOKENS_A_POINT = 30
_OWN_WORDS = 4  # No phrase of so few words is one person's own.
_LINE = re.compile(r"[\W\d]*(TOPIC|CLAIM)\W*:\W*?\s*([^|]{2,200}?)\s*(?:\|\s*(.{0,400}?)\s*)?")
_FORM = (
    "A topic is something that people write about. Its label is plain and of one to four words, such as 'Waiting "
    "times'. A claim is one reason, worry or proposal that several people state, as a short plain sentence with no "
    "detail that only one of them gives. Most points should be topics: distinct, specific enough to tell the reader "
    "something, and together covering nearly all the answers. Include what only a minority raises. Have no point for "
    "'other', for thanks, for 'don't know' or for the question itself, and name no person.\n"
    "Reply with one line for each point and nothing else. A claim follows its topic:\n"
    "TOPIC: label | what belongs here, in one sentence\nCLAIM: sentence\n"
    "If there is nothing to add to the points that are taken, reply NONE."
)
_DRAFT = f"You draft a code frame for the answers to an open question, as a careful analyst would. {UNTRUSTED} {_FORM}"
_CONDENSE = (
    "Several analysts each drafted a code frame from other answers to one open question. Make one frame of them: merge "
    f"the points that mean the same, and prefer those that several drafts have. {UNTRUSTED} {_FORM}"
)

Lines = list[list[str]]  # each a kind, a wording and a description


def draft_frame(
    coder: Coder, debate: Debate, language: str, most: int | None, taken: Sequence[FoundPoint], known: Collection[str]
) -> list[FoundPoint]:
    """Points for what the `taken` ones do not cover, from the answers whose texts are not `known`.

    A claim's `parent` is the text of its topic.
    """
    quotable = {each.text for each in debate.arguments if not each.confidential}  # A model may echo what it is shown.
    texts = sorted(quotable - debate.unread_texts - set(known), key=digest)
    if len(texts) < FEWEST_MAKERS:
        return []
    most, wordings = most or MOST, [mask(each.text) for each in taken] or None

    def question(task: str, **given: list[str]) -> Question:
        prompt = fields(question=mask(debate.question or ""), points_that_are_taken=wordings, **given)
        messages = conversation(task, f"{prompt}\nGive at most {most} points, in {language_name(language)}.")
        stand_in = [["topic", f"A topic, number {n}", "What belongs here, in one sentence."] for n in range(most)]
        return Question(messages, _read, "a code frame", _TOKENS_A_POINT * most, stand_in, issue=debate.name)

    allowed = _BATCHES if coder.requests_left is None else min(_BATCHES, max(1, coder.requests_left // _OF_A_CAP))
    batches = batched((mask(each)[: _CHARACTERS // 2] for each in texts), _ANSWERS, _CHARACTERS)
    questions = [question(_DRAFT, answers=some) for some in batches[:allowed]]
    drafts: list[Lines] = coder.ask(questions, "a code frame")
    if any(drafts) and drafts[1:]:
        written = ["\n".join(f"{kind.upper()}: {text} | {about}" for kind, text, about in each) for each in drafts]
        drafts = coder.ask([question(_CONDENSE, drafts=written)], "one frame from its drafts")
    plain = {text: plain_name(text) for text in texts}
    return [_with_origin(replace(each, language=language), plain) for each in _points(drafts[0], taken)[:most]]


def _with_origin(point: FoundPoint, plain: Mapping[str, str]) -> FoundPoint:
    """Words that it copied from one answer must go if that answer is removed. A description need not stay for it."""

    def only_source(words: str) -> str:
        wanted = plain_name(words)
        sources = [text for text in plain if wanted in plain[text]]
        return digest(sources[0]) if len(sources) == 1 and word_count(words) > _OWN_WORDS else ""

    description = "" if only_source(point.description) else point.description
    return replace(point, origin=only_source(point.text), description=description)


def _read(reply: Reply) -> Lines:
    found = filter(None, map(_LINE.fullmatch, reply.text.splitlines()))
    lines = [[each[1].lower(), each[2].strip(' "“”*').removesuffix("."), each[3] or ""] for each in found]
    if not lines and plain_name(reply.text) != "none":
        raise BadAnswer("had no line that starts with TOPIC: or CLAIM:")
    return [line for line in lines if line[1]]


def _points(lines: Lines, taken: Sequence[FoundPoint]) -> list[FoundPoint]:
    """Each wording once."""
    points, topic = {plain_name(each.text): each for each in taken}, None
    for kind, text, description in lines:
        if kind == "topic":
            point = FoundPoint(text, "", source="model", kind="topic", description=description)
            point = points.setdefault(plain_name(text), point)
            topic = point.text if point.kind == "topic" and not point.parent else None
        else:
            points.setdefault(plain_name(text), FoundPoint(text, "", source="model", parent=topic))
    return [each for each in points.values() if each not in taken]
