"""Any file of arguments as debates, with an account of every row."""

import os
import re
from collections.abc import Hashable, Mapping
from dataclasses import replace
from pathlib import Path

from psvgraph.domain import Debate, repeats
from psvgraph.stages.read.accounting import FileAccount, Skipped, named
from psvgraph.stages.read.arguments import arguments_of
from psvgraph.stages.read.attachments import with_attachments
from psvgraph.stages.read.contests import Contest
from psvgraph.stages.read.formats import open_file
from psvgraph.stages.read.given import Given, MisfitError, NoTextColumnError
from psvgraph.stages.read.guess import guess_columns
from psvgraph.stages.read.guessing import Guess
from psvgraph.stages.read.parts import Part, parts_of, unusable_rows
from psvgraph.stages.read.plan import Choice, Plan, SheetPlan
from psvgraph.stages.read.refusers import refusers_in
from psvgraph.stages.read.source import Source
from psvgraph.stages.read.surveys import asked_after, follows, is_survey
from psvgraph.stages.read.text import check_characters
from psvgraph.support import SILENT, InputError, Note, Progress, abridged, count, first_few, listed, note

_FEWEST_ARGUMENTS = 2
_MOST_LISTED = 18
_LEAST_START = 40  # So many characters name a long question, if no other begins with them.
_OTHER_ISSUE = "not on the issue asked for"


class DoubtError(InputError):
    """The user must settle how a file is read. The `plan` has the best guess."""

    plan: Plan


def read_file(
    file: str | os.PathLike[str],
    *,
    name: str | None = None,
    issue: str | None = None,
    given: Given | None = None,
    encoding: str | None = None,
    progress: Progress = SILENT,
) -> FileAccount:
    """The account of the rows is the first note of every debate."""
    path, given = Path(file), given or Given()
    for what, text in (("The file's name", path.name), ("The name", name), ("The question", issue)):
        check_characters(text or "", what)
    sources, contests = open_file(path, given, encoding, progress)
    if contests:
        reading = _of_contests(path, contests, name, issue)
    else:
        guesses = _guesses(sources, given, issue)
        sources = [
            with_attachments(each, guess.columns("attachment"), encoding, progress)
            if (guess := guesses.get(each.table.sheet)) and each.format != "documents"
            else each
            for each in sources
        ]
        reading = _of_tables(path, sources, guesses, name, issue)
    account, skipped = reading.summary, tuple((each.place, each.reason) for each in reading.skipped)
    debates = (
        replace(each, notes=(account, *each.notes), skipped=skipped, named_after_file=name is None and not contests)
        for each in reading.debates
    )
    return replace(reading, debates=tuple(debates))


def _of_tables(
    path: Path, sources: list[Source], guesses: Mapping[str | None, Guess], name: str | None, issue: str | None
) -> FileAccount:
    parts = [
        part for each in sources if each.table.sheet in guesses for part in parts_of(each, guesses[each.table.sheet])
    ]
    if not parts:
        raise InputError(f"{path} has no open question, and none of the files that it names could be read.")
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
    if passed := [sheet for each in sources if (sheet := each.table.sheet) and sheet not in guesses]:
        says = "No column of arguments was found on these sheets: {sheets}."
        notes.append(note("sheets", says, advice="{text_column} names one.", sheets=named(*passed)))
    read = {(part.source.table.sheet, row.number) for part in chosen.values() for row in part.answered}
    skipped = []
    for source in sources:
        sheet = source.table.sheet
        reasons = unusable_rows(source, guesses[sheet]) if sheet in guesses else {}
        otherwise = reason if sheet in guesses else "on a sheet with no arguments"
        skipped += [
            Skipped(row.number, reasons.get(row.number, otherwise), sheet)
            for row in source.table.rows
            if (sheet, row.number) not in read
        ]
    own_rows = len({(part.source.table.sheet, part.rows[0].number) for part in parts if part.rows}) > 1
    refusers: dict[Hashable, str] = {}
    for source in (each for each in sources if each.table.sheet in guesses):
        refusers |= refusers_in(source, guesses[source.table.sheet])
    debates = tuple(_debate(key, part, notes, len(chosen), refusers, own_rows) for key, part in chosen.items())
    if len(parts) > 1 and (len(chosen) > 1 or (issue is not None and name is None)):
        survey = name or family_name(path)
        debates = tuple(replace(each, part_of=survey, position=names.index(each.name) + 1) for each in debates)
    columns = tuple(part.columns for part in chosen.values())
    format = next(iter(chosen.values())).source.format
    return FileAccount(format, debates, columns, len(read), tuple(skipped), _plan(sources, guesses))


def family_name(path: Path) -> str:
    """That of a file's survey, unless the user gives one."""
    return path.resolve().name if path.is_dir() else Path(path.stem).stem if path.suffix.lower() == ".gz" else path.stem


def _guesses(sources: list[Source], given: Given, issue: str | None) -> dict[str | None, Guess]:
    """By sheet. Beside one whose header names the text or asks for it, a smaller one with sentences is a guide."""
    if strange := given.plan.keys() - {"", *(each.table.sheet for each in sources)}:
        raise MisfitError(
            f"The plan has a sheet {named(*strange)}, and the file has none. Change its name in the plan."
        )
    guesses, errors = {}, []
    for source in sources:
        try:
            guesses[source.table.sheet] = guess_columns(source, given, issue)
        except InputError as error:
            errors.append(error)
    if wrong := [error for error in errors if not guesses or not isinstance(error, NoTextColumnError)]:
        raise wrong[0]
    rows = {each.table.sheet: len(each.table.rows) for each in sources}
    most = max((rows[sheet] for sheet, each in guesses.items() if not each.unnamed), default=0)
    guesses = {sheet: each for sheet, each in guesses.items() if not each.unnamed or rows[sheet] > most}
    for doubt in (doubt for each in guesses.values() for doubt in each.doubts):
        advice = doubt.advice + " `psvgraph check` with {write_plan} gives a plan to start from."
        stop = DoubtError(doubt.for_readers(), advice, **doubt.values)
        stop.plan = _plan(sources, guesses)
        raise stop
    return guesses


def _plan(sources: list[Source], guesses: Mapping[str | None, Guess]) -> Plan:
    def passed_over(source: Source) -> SheetPlan:
        return SheetPlan(dict.fromkeys(source.table.columns, Choice("ignore")), source.table.header)

    tables = ((each.table.sheet, each) for each in sources)
    return {sheet or "": guesses[sheet].plan if sheet in guesses else passed_over(each) for sheet, each in tables}


def _is_wanted(part: Part) -> bool:
    """A file written for psvgraph gives every issue that it names, however small."""
    table = part.source.table
    literal = part.source.format == "CSV" and table.find("text") and table.find("issue")
    return bool(literal) or len(part.answered) >= _FEWEST_ARGUMENTS


def _debate(
    name: str, part: Part, file_notes: list[Note], issues: int, refusers: Mapping[Hashable, str], own_rows: bool
) -> Debate:
    notes = [*part.source.table.notes, *part.source.notes, *part.guess.notes, *file_notes, *_unread(part)]
    arguments = arguments_of(part, notes, refusers, own_rows)
    if issues > 1:
        says = "This issue, one of {total:,} in the file, has {size}."
        notes.insert(0, note("one_of_several", says, total=issues, size=count(len(arguments), "argument")))
    if again := [arguments[row].id for row in repeats(arguments)]:
        says, detail = "A block of answers is repeated, and counts once.", "The repeats have the ids {ids}."
        notes.append(note("repeated_block", says, "reader", detail=detail, ids=first_few(again)))
    followed = follows(part, notes)
    return Debate(
        name,
        part.question,
        arguments,
        tuple(notes),
        survey=is_survey(part),
        follows=followed,
        asked_after=asked_after(part),
        weighted_by=part.guess.column("weight"),
        numbered=not part.guess.column("id"),
    )


def _unread(part: Part) -> list[Note]:
    lost = [f"{each.name} ({each.why})" for some in part.source.unread.values() for each in some]
    advice = "Save each as .docx or as a PDF with text, and without a password."
    files = listed(
        lost if len(lost) <= _MOST_LISTED else [*lost[: _MOST_LISTED - 1], f"{len(lost) - _MOST_LISTED + 1:,} more"]
    )
    return (
        [note("unread_files", "These files were not read: {files}.", "reader", advice=advice, files=files)]
        if lost
        else []
    )


def _chosen_issue(path: Path, parts: list[Part], asked: str) -> int:
    wanted = asked.strip().casefold()
    for at, part in enumerate(parts):
        codes = [code for code, column in part.source.aliases.items() if column in part.texts]
        if wanted in (
            each.casefold() for each in (part.title, *(() if part.guess.column("issue") else part.texts), *codes)
        ):
            return at
    on_sheet = [at for at, part in enumerate(parts) if (part.source.table.sheet or "").casefold() == wanted]
    if len(on_sheet) == 1:
        return on_sheet[0]
    begun = [at for at, part in enumerate(parts) if part.title.casefold().startswith(wanted.rstrip(".…"))]
    if len(begun) == 1 and len(wanted) > _LEAST_START:
        return begun[0]
    titles = [abridged(part.title, 150) for part in parts[:_MOST_LISTED]] + ["and more"] * bool(parts[_MOST_LISTED:])
    raise InputError(
        f"{path} has no issue {asked!r}.", "Give {issue} one of these:\n  {titles}", titles="\n  ".join(titles)
    )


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
