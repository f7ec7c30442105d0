"""Points that a chat model words. It sees only the text that a point came from, and it supplies no count."""

from collections.abc import Sequence
from dataclasses import replace

from psvgraph.chat.model import ChatModel, ask
from psvgraph.chat.questions import UNTRUSTED, Question, conversation, fields
from psvgraph.chat.server import BadAnswer, Reply
from psvgraph.domain import Debate, FoundPoint, digest
from psvgraph.language.embedding import Embedder
from psvgraph.language.parsing import ParsedText
from psvgraph.stages.points.matcher import frame_of, match_points
from psvgraph.stages.stance.model import Case
from psvgraph.support import ChatError, Progress, count

_WORDS = range(3, 21)
_TASK = (
    "Several people made one point in a debate. You read it in the words of one of them, with their whole argument. "
    "Write the point as one short, plain statement of at most 15 words that can stand alone on a slide. Keep its "
    f"meaning, and add nothing. {UNTRUSTED} Reply with the statement and nothing else."
)


def word_points(
    chat: ChatModel,
    debate: Debate,
    parsed: Sequence[ParsedText],
    points: list[FoundPoint],
    embedder: Embedder,
    progress: Progress,
) -> list[FoundPoint]:
    """A new wording is taken only if the matcher finds that the old one says it."""
    texts = {digest(argument.text): argument.text for argument in debate.arguments}
    prompts = [fields(debate=debate.question, argument=texts[each.origin], point=each.text) for each in points]
    questions = [
        Question(conversation(_TASK, prompt), _read, each.text, 25, each.text, issue=debate.name)
        for each, prompt in zip(points, prompts, strict=True)
    ]
    try:
        worded: list[str] = ask(chat, questions, "the wording of points", progress)
    except ChatError as error:
        progress.note(f"The points stay in people's own words, since {chat.name} failed. {error}")
        return points
    changed = {old.text: new for old, new in zip(points, worded, strict=True) if new != old.text}
    if not changed:
        return points
    frame = frame_of(debate.question, list(dict.fromkeys(worded)), parsed, embedder)
    cases = [Case(old, (new,)) for old, new in changed.items()]
    said = match_points(cases, {old: (old,) for old in changed}, frame, embedder)
    taken = {old: new for old, new in changed.items() if said[old, new].value > 0 and worded.count(new) == 1}
    if refused := len(changed) - len(taken):
        progress.note(f"In people's own words, as {chat.name} may have changed the meaning: {count(refused, 'point')}.")
    return [replace(each, text=taken[each.text], source="model") if each.text in taken else each for each in points]


def _read(reply: Reply) -> str:
    text = reply.text.strip(' "“”*').removesuffix(".")
    if "\n" in text or len(text.split()) not in _WORDS:
        raise BadAnswer("were not one short statement")
    return text
