"""Any file of arguments as debates, with an account of every row."""

import os
import re
from collections.abc import Collection, Mapping
from dataclasses import replace
from pathlib import Path

from psvgraph.domain import Debate, repeats
from psvgraph.stages.read.accounting import FileAccount, Skipped, named
from psvgraph.stages.read.arguments import Part, arguments_of, parts_of, unusable_rows
from psvgraph.stages.read.contests import Contest
from psvgraph.stages.read.formats import open_file
from psvgraph.stages.read.names import ROLES
from psvgraph.stages.read.roles import NoTextColumnError, Roles, choose_roles
from psvgraph.stages.read.source import Source
from psvgraph.stages.read.surveys import asked_after, followed_up, is_survey
from psvgraph.stages.read.text import check_characters
from psvgraph.support import InputError, Note, count, first_few, note

_FEWEST_ARGUMENTS = 2
_MOST_LISTED = 50
_OTHER_ISSUE = "not on the issue asked for"


def read_file(
    file: str | os.PathLike[str],
    *,
    name: str | None = None,
    issue: str | None = None,
    columns: Mapping[str, str | None] | None = None,
    encoding: str | None = None,
    keep: Collection[str] = (),
) -> FileAccount:
    """The account of the rows is the first note of every debate."""
    path, given = Path(file), {role: column for role, column in (columns or {}).items() if column is not None}
    if unknown := given.keys() - set(ROLES):
        raise InputError(f"A column cannot have the role {min(unknown)!r}. The roles are: {', '.join(ROLES)}.")
    for what, text in (("The file's name", path.name), ("The name", name), ("The question", issue)):
        check_characters(text or "", what)
    sources, contests = open_file(path, given, encoding)
    reading = (
        _of_contests(path, contests, name, issue) if contests else _of_tables(path, sources, name, issue, given, keep)
    )
    account, skipped = reading.summary, tuple((each.place, each.reason) for each in reading.skipped)
    debates = (
        replace(each, notes=(account, *each.notes), skipped=skipped, named_after_file=name is None and not contests)
        for each in reading.debates
    )
    return replace(reading, debates=tuple(debates))


def _of_tables(
    path: Path,
    sources: list[Source],
    name: str | None,
    issue: str | None,
    given: Mapping[str, str],
    keep: Collection[str],
) -> FileAccount:
    roles = _roles_by_sheet(sources, given, issue, keep)
    parts = [part for each in sources if each.table.sheet in roles for part in parts_of(each, roles[each.table.sheet])]
    stem = path.resolve().name if path.is_dir() else path.stem
    names = _issue_names(name or stem, [part.title for part in parts])
    notes, reason = list[Note](), _OTHER_ISSUE
    if len(parts) == 1:
        chosen = {stem if name is None else name: replace(parts[0], question=issue or parts[0].question)}
    elif issue is not None:
        at = _chosen_issue(path, parts, issue)
        chosen = {name or names[at]: parts[at]}
    else:
        chosen, reason = dict(zip(names, parts, strict=True)), "too few arguments on its issue"
        chosen = {key: part for key, part in chosen.items() if _is_wanted(part)} or chosen
        if few := [part.title for key, part in zip(names, parts, strict=True) if key not in chosen]:
            says = "Left out, with fewer than {fewest} arguments: {titles}."
            notes.append(note("small_issues", says, "reader", fewest=_FEWEST_ARGUMENTS, titles=named(*few)))
    if passed := [sheet for each in sources if (sheet := each.table.sheet) and sheet not in roles]:
        says = "No column of arguments was found on these sheets: {sheets}."
        notes.append(note("sheets", says, advice="{text_column} names one.", sheets=named(*passed)))
    read = {(part.source.table.sheet, row.number) for part in chosen.values() for row in part.answered}
    skipped = []
    for source in sources:
        sheet = source.table.sheet
        reasons = unusable_rows(source, roles[sheet]) if sheet in roles else {}
        otherwise = reason if sheet in roles else "on a sheet with no arguments"
        skipped += [
            Skipped(row.number, reasons.get(row.number, otherwise), sheet)
            for row in source.table.rows
            if (sheet, row.number) not in read
        ]
    own_rows = len({(part.source.table.sheet, part.rows[0].number) for part in parts if part.rows}) > 1
    debates = tuple(_debate(key, part, notes, len(chosen), own_rows) for key, part in chosen.items())
    if len(parts) > 1 and (len(chosen) > 1 or (issue is not None and name is None)):
        survey = name or (Path(stem).stem if path.suffix.lower() == ".gz" else stem)
        debates = tuple(replace(each, part_of=survey, position=names.index(each.name) + 1) for each in debates)
    columns = tuple(part.columns for part in chosen.values())
    return FileAccount(next(iter(chosen.values())).source.format, debates, columns, len(read), tuple(skipped))


def _roles_by_sheet(
    sources: list[Source], given: Mapping[str, str], issue: str | None, keep: Collection[str]
) -> dict[str | None, Roles]:
    """Beside a sheet whose header names the text, one that merely holds sentences is a cover or a legend."""
    roles, errors = {}, []
    for source in sources:
        try:
            roles[source.table.sheet] = choose_roles(source, given, issue, keep)
        except InputError as error:
            errors.append(error)
    if wrong := [error for error in errors if not roles or not isinstance(error, NoTextColumnError)]:
        raise wrong[0]
    return {sheet: each for sheet, each in roles.items() if not each.guessed} or roles


def _is_wanted(part: Part) -> bool:
    """A file written for psvgraph gives every issue that it names, however small."""
    table = part.source.table
    literal = part.source.format == "CSV" and table.find("text") and table.find("issue")
    return bool(literal) or len(part.answered) >= _FEWEST_ARGUMENTS


def _debate(name: str, part: Part, file_notes: list[Note], issues: int, own_rows: bool) -> Debate:
    notes = [*part.source.table.notes, *part.source.notes, *part.roles.notes, *file_notes]
    arguments = arguments_of(part, notes, own_rows)
    if issues > 1:
        says = "This issue, one of {total:,} in the file, has {size}."
        notes.insert(0, note("one_of_several", says, total=issues, size=count(len(arguments), "argument")))
    if again := [arguments[row].id for row in repeats(arguments)]:
        says, detail = "A block of answers is repeated, and counts once.", "The repeats have the ids {ids}."
        notes.append(note("repeated_block", says, "reader", detail=detail, ids=first_few(again)))
    follows = followed_up(part, notes)
    return Debate(
        name,
        part.question,
        arguments,
        tuple(notes),
        survey=is_survey(part),
        follows=follows,
        asked_after=asked_after(part),
        numbered="id" not in part.roles.chosen,
    )


def _chosen_issue(path: Path, parts: list[Part], asked: str) -> int:
    wanted = asked.strip().casefold()
    for at, part in enumerate(parts):
        codes = [code for code, column in part.source.aliases.items() if column == part.text]
        if wanted in (each.casefold() for each in (part.title, *codes)):
            return at
    on_sheet = [at for at, part in enumerate(parts) if (part.source.table.sheet or "").casefold() == wanted]
    if len(on_sheet) == 1:
        return on_sheet[0]
    listed = "".join(f"\n  {part.title}" for part in parts[:_MOST_LISTED])
    raise InputError(f"{path} has no issue {asked!r}.", "Give {issue} one of these:{titles}", titles=listed)


def _issue_names(stem: str, titles: list[str]) -> list[str]:
    names: dict[str, None] = {}
    for position, title in enumerate(titles, start=1):
        name = "-".join([stem, *re.findall(r"\w+", title.casefold())[:8]])
        while name in names:
            name = f"{name}-{position}"
        names[name] = None
    return list(names)


def _of_contests(path: Path, contests: list[Contest], name: str | None, issue: str | None) -> FileAccount:
    """The rows are the arguments, numbered through the whole file."""
    debates = dict(enumerate(contest.debate for contest in contests))
    if len(debates) == 1:
        debates = {0: replace(debates[0], name=name or debates[0].name, question=issue or debates[0].question)}
    elif issue is None:
        debates = {at: replace(each, name=f"{name}-{each.name}") if name else each for at, each in debates.items()}
    else:
        at = _chosen_contest(path, contests, issue)
        debates = {at: replace(debates[at], name=name or debates[at].name)}
    skipped, before = [], 0
    for at, contest in enumerate(contests):
        rows = len(contest.debate.arguments) + len(contest.blank)
        unread, reason = (contest.blank, "no text") if at in debates else (range(1, rows + 1), _OTHER_ISSUE)
        skipped += [Skipped(before + number, reason) for number in unread]
        before += rows
    read = sum(len(debate.arguments) for debate in debates.values())
    return FileAccount("JSON debates", tuple(debates.values()), ({},) * len(debates), read, tuple(skipped))


def _chosen_contest(path: Path, contests: list[Contest], asked: str) -> int:
    for at, debate in enumerate(contest.debate for contest in contests):
        if asked.strip().casefold() in (debate.name.casefold(), (debate.question or "").casefold()):
            return at
    advice = "Give {issue} a motion or an id, such as {example!r}."
    raise InputError(f"{path} has no debate {asked!r}.", advice, example=contests[0].debate.name)
