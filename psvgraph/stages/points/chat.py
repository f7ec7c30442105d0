"""Points that a chat model words. It sees only the text that a point came from, and it supplies no count."""

from dataclasses import replace

import numpy as np

from psvgraph.chat.model import ChatModel, ask
from psvgraph.chat.questions import UNTRUSTED, Question, conversation, fields
from psvgraph.chat.server import BadAnswer, Reply
from psvgraph.domain import FOR, Debate, FoundPoint, digest
from psvgraph.stages.points.finder import is_borne_out
from psvgraph.stages.points.matchers import Matchers
from psvgraph.support import ChatError, Progress, count, word_count

_WORDS = range(3, 21)
_TASK = (
    "Several people made one point in a debate. You read it in the words of one of them, with their whole argument. "
    "Write the point as one short, plain statement of at most 15 words that can stand alone on a slide. Keep its "
    f"meaning and language, and add nothing. {UNTRUSTED} Reply with the statement and nothing else."
)


def word_points(
    chat: ChatModel, debate: Debate, points: list[FoundPoint], matchers: Matchers, progress: Progress
) -> list[FoundPoint]:
    """A claim's new wording is taken only if the old one says it, and if those counted for it bear it out."""
    texts = {digest(argument.text): argument.text for argument in debate.arguments}
    claims = [each for each in points if each.kind == "claim"]
    prompts = [fields(debate=debate.question, argument=texts[each.origin], point=each.text) for each in claims]
    questions = [
        Question(conversation(_TASK, prompt), _read, each.text, 25, each.text, issue=debate.name)
        for each, prompt in zip(claims, prompts, strict=True)
    ]
    try:
        worded: list[str] = ask(chat, questions, "the wording of points", progress)
    except ChatError as error:
        progress.note(f"The points stay in people's own words, since {chat.name} failed. {error}")
        return points

    def holds(old: FoundPoint, new: FoundPoint) -> bool:
        matcher = matchers.for_points([old])
        if worded.count(new.text) > 1 or np.argmax(matcher.read([(old.text, new.text)])) != FOR:
            return False
        return is_borne_out(new, matcher.on_sample(new), matcher)

    pairs = zip(claims, worded, strict=True)
    changed = {old: replace(old, text=new, source="model") for old, new in pairs if new != old.text}
    taken = {old: new for old, new in changed.items() if holds(old, new)}
    if refused := len(changed) - len(taken):
        progress.note(f"In people's own words, as {chat.name} may have changed the meaning: {count(refused, 'point')}.")
    return [taken.get(each, each) for each in points]


def _read(reply: Reply) -> str:
    text = reply.text.strip(' "“”*').removesuffix(".")
    if "\n" in text or word_count(text) not in _WORDS:
        raise BadAnswer("were not one short statement")
    return text
