"""Stakeholder groups that a chat model proposes, and assigns the arguments to (the paper's A.4)."""

import re
from collections.abc import Sequence

from psvgraph.chat.model import ChatModel, ask
from psvgraph.chat.questions import UNTRUSTED, Question, conversation, fields
from psvgraph.chat.server import BadAnswer, Reply
from psvgraph.domain import Argument, Group, Grouping
from psvgraph.stages.stakeholders.inferred import inferred_grouping
from psvgraph.support import InputError, Progress, note

_MOST, _LONGEST_NAME = 8, 6
_BULLET = re.compile(r"^\s*(?:\d+[.)]|[-*•])\s*")
_PROPOSE = (
    "Name the groups of people who have most at stake in a debate. For a debate on closing a village school, they "
    f"might be Pupils, Parents and Teachers. {UNTRUSTED} Reply with three to six short names, one a line, and "
    "nothing else."
)
_ASSIGN = (
    "You read an argument from a debate, and a numbered list of groups. Say which groups' members could plausibly "
    f"have made this argument. There may be several. {UNTRUSTED} Reply with just their numbers, separated by commas, "
    "or with the word none."
)


def ask_for_groups(
    chat: ChatModel, issue: str | None, arguments: Sequence[Argument], names: Sequence[str], progress: Progress
) -> Grouping:
    """With no `names`, the model proposes them first."""
    names = list(names) or _propose(chat, issue, progress)
    questions = [
        Question(
            conversation(_ASSIGN, fields(debate=issue, argument=argument.text, groups=names)),
            lambda reply: _read_choice(reply, names),
            about=argument.text,
            answer_tokens=6,
            stand_in=[],
        )
        for argument in arguments
    ]
    chosen = ask(chat, questions, "each argument's stakeholders", progress)
    groups = [Group(name, tuple(a for a, some in enumerate(chosen) if n in some)) for n, name in enumerate(names)]
    says = "The groups were guessed by {model}, so a difference between them may only reflect that guess."
    return inferred_grouping(groups, [note("groups_by_chat", says, "public", model=chat.name)])


def _propose(chat: ChatModel, issue: str | None, progress: Progress) -> list[str]:
    if not issue:
        raise InputError(
            "A chat model needs the question under debate to propose stakeholders.",
            "Give it to `analyze` with {issue}, or name the groups with {stakeholders}.",
        )
    stand_in = [f"Stakeholder group {n}" for n in range(5)]
    question = Question(conversation(_PROPOSE, fields(debate=issue)), _read_names, issue, 30, stand_in)
    return list(ask(chat, [question], "stakeholder groups", progress)[0])


def _read_names(reply: Reply) -> list[str]:
    lines = [line for line in reply.text.splitlines() if line.strip() and not line.rstrip().endswith(":")]
    names = [_BULLET.sub("", line).strip(" *\"'.") for line in (lines[0].split(",") if len(lines) == 1 else lines)]
    distinct = list({name.casefold(): name for name in names}.values())
    is_name = [0 < len(name.split()) <= _LONGEST_NAME and not re.search(r"\b(I|[Ss]orry)\b", name) for name in distinct]
    if not (2 <= len(distinct) <= _MOST and all(is_name)):
        raise BadAnswer("were not a short list of names")
    return distinct


def _read_choice(reply: Reply, names: Sequence[str]) -> list[int]:
    """Numbers, or the names themselves."""
    rest, chosen = reply.text.casefold(), set()
    if rest.strip(" .") == "none":
        return []
    for n, name in sorted(enumerate(names), key=lambda each: -len(each[1])):
        if name.casefold() in rest:
            rest = rest.replace(name.casefold(), " ")
            chosen.add(n)
    chosen |= {int(number) - 1 for number in re.findall(r"\d{1,9}", rest)}
    if not chosen or not chosen <= set(range(len(names))) or re.search(r"[^\W\d]", re.sub(r"\band\b", "", rest)):
        raise BadAnswer("were not a choice among the groups")
    return sorted(chosen)
