"""What `psvgraph check` tells about a file, with no model and no database."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import asdict, replace
from typing import Any

from psvgraph.domain import EN, SIDES, UNKNOWN, Debate, check_debate
from psvgraph.language.detection import with_languages
from psvgraph.stages.campaigns import find_copies
from psvgraph.stages.read.accounting import FileAccount
from psvgraph.stages.read.names import ROLES
from psvgraph.stages.stakeholders.groups import MOST_GROUPS, by_column, columns_to_offer
from psvgraph.support import Advance, InputError, Progress, word_count
from psvgraph.support.messages import Spelling

# The time of `analyze`, between those of the faster and the slower cores in docs/method/speed.md.
SECONDS_AN_ISSUE, SECONDS_A_WORD = 15, 0.004
_MULTILINGUAL, _ENOUGH = 2.5, 300  # Other languages take so many times as long, and so many answers tell their share.


def inspect(file: FileAccount, spelling: Spelling, progress: Progress) -> dict[str, Any]:
    arguments = [(debate.name, argument) for debate in file.debates for argument in debate.arguments]
    with progress.stage("Looking for copies and other languages", 2 * len(arguments)) as advance:
        issues = [
            _issue(debate, columns, spelling, advance)
            for debate, columns in zip(file.debates, file.columns, strict=True)
        ]
    return {
        "format": file.format,
        "rows": file.rows,
        "read": file.read,
        "arguments": [
            {"id": a.id, "text": a.text, "side": a.side, "author": a.author, "issue": name, "columns": dict(a.columns)}
            | {key: value for key in ("weight", "confidential") if (value := getattr(a, key))}
            for name, a in arguments
        ],
        "skipped": [{key: value for key, value in asdict(each).items() if value} for each in file.skipped],
        "issues": issues,
        "columns": [
            {"name": column, "sheet": sheet or None, "use": choice.use, "why": choice.why}
            for sheet, planned in file.plan.items()
            for column, choice in planned.columns.items()
        ],
        "estimated_seconds": estimated_seconds(file.debates),
    }


def estimated_seconds(debates: Sequence[Debate]) -> int:
    words = 0.0
    for debate in debates:
        share = with_languages(replace(debate, arguments=debate.arguments[:_ENOUGH])).languages[EN]
        slowness = _MULTILINGUAL - (_MULTILINGUAL - 1) * share / max(len(debate.arguments[:_ENOUGH]), 1)
        words += slowness * sum(word_count(argument.text) for argument in debate.arguments)
    return round(SECONDS_AN_ISSUE * len(debates) + SECONDS_A_WORD * words)


def _issue(debate: Debate, columns: Mapping[str, str], spelling: Spelling, advance: Advance) -> dict[str, Any]:
    arguments = (debate := with_languages(debate)).arguments
    advance(len(arguments))
    sides = Counter(argument.side for argument in arguments)
    return {
        "name": debate.name,
        "question": debate.question,
        "columns": {
            role: columns.get(role)
            for role in ROLES
            if role in columns or role not in ("weight", "consent", "attachment")
        },
        "arguments": len(arguments),
        "sides": {side or "none": sides[side] for side in (*SIDES, None)},
        "groups": _groups(debate),
        "duplicates": [[arguments[row].id for row in rows] for rows in find_copies(arguments, advance)],
        "languages": dict(debate.languages.most_common()),
        "not_english": [each.id for each in arguments if each.language == UNKNOWN],
        "problem": _problem(debate, spelling),
        "notes": [each.for_analyst(spelling) for each in debate.notes],
    }


def _groups(debate: Debate) -> dict[str, dict[str, int]]:
    """The arguments in each group, for the columns that have few enough values to compare."""
    found = {}
    for column in (each for each in columns_to_offer(debate.arguments) if each not in ("side", "author")):
        groups = by_column(debate.arguments, column).groups
        if len(groups) < MOST_GROUPS or column.casefold().startswith("stakeholder"):
            found[column] = {group.name: len(group.members) for group in groups}
    return found


def _problem(debate: Debate, spelling: Spelling) -> str | None:
    try:
        check_debate(debate)
    except InputError as error:
        return error.spelt(spelling)
    return None
