"""The request that codes a batch of answers. The model names a sentence by its number, so it can invent no quote."""

import re
from collections import Counter
from collections.abc import Sequence

from psvgraph.chat.questions import UNTRUSTED, Question, conversation, fields, quoted
from psvgraph.chat.server import BadAnswer, Reply
from psvgraph.domain import FoundPoint
from psvgraph.support.contacts import mask

# For one answer, pairs of the number of a point and that of its sentence, both from 0. None if the reply had no say.
Codes = list[list[int]] | None

_TASK = (
    "You code the answers to an open question, as a careful analyst would. Judge each answer by itself, and give it "
    "every point that applies. A topic applies if the answer is about it, in any words and whatever it thinks of it. A "
    "claim applies only if the answer says it or plainly implies it: not if it denies it, or is only on the same "
    f"topic. {UNTRUSTED}\nReply with one line for every answer and nothing else. After each point, give in brackets "
    "the number of the sentence that shows it best:\nA1: P3[1] P7[2]\nA2: none"
)
_LINE = re.compile(r"\W*A(\d+)\W*?:\s*(.*)")
_CODE = re.compile(r"P(\d{1,4})(?:\s*\[(\d{1,5})[\d,\s-]*\])?")
_TOKENS_AN_ANSWER, _TOKENS_A_SENTENCE = 14, 4


def coding_question(
    asked: str | None, points: Sequence[FoundPoint], answers: Sequence[Sequence[str]], stand_in: Codes = None
) -> Question:
    """Each of the `answers` is its sentences. A reply on a single one must code it, and one on several need not."""

    def read(reply: Reply) -> list[Codes]:
        lines = [(int(each[1]) - 1, each[2]) for each in map(_LINE.fullmatch, reply.text.splitlines()) if each]
        times = Counter(number for number, _ in lines)
        said = {number: line for number, line in lines if times[number] == 1}
        codes = [_codes(said.get(number, ""), len(points), len(each)) for number, each in enumerate(answers)]
        if codes == [None]:
            raise BadAnswer("did not code the answer in one line such as 'A1: P3[1]' or 'A1: none'")
        return codes

    lines = [fields(question=mask(asked or "")), "Points:", *map(_point, range(1, len(points) + 1), points), "Answers:"]
    for number, sentences in enumerate(answers, start=1):
        lines.append(f"A{number}: {' '.join(f'[{n}] {quoted(mask(each))}' for n, each in enumerate(sentences, 1))}")
    tokens = sum(_TOKENS_AN_ANSWER + _TOKENS_A_SENTENCE * min(len(each), len(points)) for each in answers)
    messages = conversation(_TASK, "\n".join(filter(None, lines)))
    stand_ins, uncoded = [stand_in or []] * len(answers), [None] * len(answers) if answers[1:] else None
    return Question(messages, read, " ".join(answers[0]), tokens, stand_ins, last_resort=uncoded)


def _point(number: int, point: FoundPoint) -> str:
    line = f"P{number} ({point.kind}): {quoted(mask(point.text))}"
    line += f", which means {quoted(mask(point.description))}" if point.description else ""
    return line + (f", as in {', '.join(quoted(mask(each)) for each in point.examples)}" if point.examples else "")


def _codes(line: str, points: int, sentences: int) -> Codes:
    if line.strip(" .*`").lower() == "none":
        return []
    found = [[int(point) - 1, int(sentence or sentences == 1) - 1] for point, sentence in _CODE.findall(line)]
    is_whole = not _CODE.sub("", line).strip(" ,;.*`")
    return found if found and is_whole and all(0 <= p < points and 0 <= s < sentences for p, s in found) else None
