"""The tables that Polis, Remesh, Qualtrics and Google Forms export."""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

from psvgraph.stages.read import accounting
from psvgraph.stages.read.ballots import polis_logged_votes, polis_votes, remesh_votes, with_votes
from psvgraph.stages.read.delimited import sample
from psvgraph.stages.read.names import asks, plain, role_of
from psvgraph.stages.read.source import Source
from psvgraph.stages.read.table import Row, Table, read_table
from psvgraph.stages.read.text import read_text
from psvgraph.stages.read.unpacking import unpacked
from psvgraph.support import InputError, note

_REMESH_OWN = re.compile(r"(sentiment|categories|muted|sample provider id|.*\(%agree\))(_\d+)?", re.IGNORECASE)
_QUALTRICS_OWN = re.compile(
    r"(start|end|recorded)date|status|ipaddress|progress|durationinseconds|finished|distributionchannel|userlanguage"
    r"|responseset|collectorid|recipient(firstname|lastname|email)|external(data)?reference|location(latitude|longitude|accuracy)"
)
_POLIS_VOTES = ({"participant", "groupid", "nvotes"}, {"voterid", "commentid", "vote"})
_FORM_TIMES = ("timestamp", "starttime", "completiontime", "lastmodifiedtime")


def recognise(table: Table, format: str, encoding: str | None = None) -> Source:
    """`format` is what to call a table that is no known export."""
    table = unpacked(table)
    named = {plain(column): column for column in table.columns}
    if table.codes:
        return _with_codes(table, format)
    if table.find("text"):
        return Source(format, table)
    if {"commentbody", "moderated"} <= named.keys():
        return _polis(table, named, encoding)
    if any(columns <= named.keys() for columns in _POLIS_VOTES) or _is_polis_summary(table):
        raise InputError(f"{table.path} is a part of a Polis export with no comments. Name comments.csv or its folder.")
    if {"thoughttext", "questiontext"} <= named.keys():
        unkept = frozenset(column for name, column in named.items() if name == "questionid")
        return Source("Remesh", table, unkept=unkept)
    if {"participantid", "sampleproviderid"} <= named.keys():
        return _remesh_participants(table)
    if plain(table.columns[0]) == "timestamp" or {"starttime", "completiontime"} <= named.keys():
        is_form = any(map(asks, table.columns)) or "text" not in map(role_of, table.columns)
        times = frozenset(named[name] for name in _FORM_TIMES if name in named)
        return Source("Forms", table, survey=True, unkept=times) if is_form else Source(format, table, survey=True)
    return Source(format, table)


def folder_source(folder: Path, encoding: str | None) -> Source | None:
    """The export in a folder, if it has one, with what its other files say about the authors."""
    if comments := _file_in(folder, "comments"):
        source = recognise(read_table(comments, encoding), "CSV", encoding)
        return _with_polis_votes(source, folder, encoding) if source.format == "Polis" else source
    verbatim, participants = _file_in(folder, "verbatimmap"), _file_in(folder, "participants")
    sources = [recognise(read_table(path, encoding), "CSV") for path in (verbatim, participants) if path]
    if not sources or any(source.format != "Remesh" for source in sources):
        return None
    if len(sources) == 1:
        return _with_remesh_votes(sources[0], folder, {}, encoding) if verbatim else sources[0]
    answers, people = sources
    key = _column(people.table, "participantid")
    kept = [column for column in people.table.columns if column not in {key, *people.questions, *people.unkept}]
    about = {row.cells[key]: {column: row.cells[column] for column in kept} for row in people.table.rows}
    source = _joined(answers, _column(answers.table, "participantid"), about, people.table.path)
    source = _with_remesh_votes(source, folder, about, encoding)
    mapped = set(map(plain, answers.table.values(_column(answers.table, "questiontext"))))
    if others := [question for question in people.questions if plain(question) not in mapped]:
        says = "Only {file} has the answers to {questions}. Name it to read them."
        told = note("export", says, file=people.table.path.name, questions=accounting.named(*others))
        return replace(source, notes=(*source.notes, told))
    return source


def _polis(table: Table, named: dict[str, str], encoding: str | None) -> Source:
    skipped = dict.fromkeys(_marked(table, named.get("ismeta")), "a statement about the voter")
    skipped |= {row.number: "rejected by the moderator" for row in table.rows if _is_rejected(row, named["moderated"])}
    seeds = len(set(_marked(table, named.get("isseed"))) - skipped.keys())
    says = "The host wrote {seeds:,} of the statements, as seeds."
    summary = table.path.with_name(table.path.name.replace("comments", "summary"))
    topic = None
    if summary != table.path and summary.is_file():
        facts = {cells[0]: cells[1] for _, cells in sample(read_text(summary, [], encoding), ",") if cells[1:]}
        topic = facts.get("topic", "").strip() or None
    unkept = frozenset(
        named[name] for name in ("timestamp", "datetime", "moderated", "isseed", "ismeta") if name in named
    )
    notes = (note("seeds", says, "reader", seeds=seeds),) if seeds else ()
    return Source("Polis", table, topic, unkept=unkept, skipped=skipped, notes=notes)


def _marked(table: Table, column: str | None) -> list[int]:
    return [row.number for row in table.rows if column and row.cells[column].casefold() in ("true", "1")]


def _is_rejected(row: Row, column: str) -> bool:
    """It is -1, which a spreadsheet may have saved as (1) or 1-."""
    return "1" in row.cells[column] and any(sign in row.cells[column] for sign in "-(\N{MINUS SIGN}")


def _is_polis_summary(table: Table) -> bool:
    return len(table.columns) == 2 and {"voters", "commenters"} <= set(table.values(table.columns[0]))


def _with_polis_votes(source: Source, folder: Path, encoding: str | None) -> Source:
    """Two files have the same votes, and only the first has the groups."""
    if file := _file_in(folder, "participantsvotes") or _file_in(folder, "participantvotes"):
        return _with_polis_groups(source, read_table(file, encoding))
    if not (file := _file_in(folder, "votes")):
        return source
    table = read_table(file, encoding)
    columns = [_column(table, name) for name in ("voterid", "commentid", "vote", "timestamp")]
    source = with_votes(source, _column(source.table, "commentid"), polis_logged_votes(table, *columns), {})
    says = "{file} has no groups of voters. For those, put Polis's participant-votes.csv into the folder."
    return replace(source, notes=(*source.notes, note("export", says, file=file.name)))


def _with_polis_groups(source: Source, votes: Table) -> Source:
    person, group = _column(votes, "participant"), _column(votes, "groupid")
    about = {row.cells[person]: {"polis_group": row.cells[group]} for row in votes.rows}
    source = _joined(source, _column(source.table, "authorid"), about, votes.path)
    source = with_votes(source, _column(source.table, "commentid"), polis_votes(votes, person), about)
    if not 0 < (ungrouped := sum(not row.cells[group] for row in votes.rows)) < len(votes.rows):
        return source
    says = "Polis put {ungrouped:,} of the {voters:,} participants in no group, so no group's tally has their votes."
    return replace(source, notes=(*source.notes, note("votes", says, ungrouped=ungrouped, voters=len(votes.rows))))


def _with_remesh_votes(
    source: Source, folder: Path, voters: Mapping[str, dict[str, str]], encoding: str | None
) -> Source:
    if not (file := _file_in(folder, "binary")):
        return source
    table = read_table(file, encoding)
    columns = [_column(table, name) for name in ("participantid", "thoughtid", "vote")]
    return with_votes(source, _column(source.table, "thoughtid"), remesh_votes(table, *columns), voters)


def votes_beside(source: Source) -> Source:
    """Tells a user who named one file of an export that its folder has more."""
    names = (plain(file.name) for file in source.table.path.parent.glob("*.csv"))
    if source.format in ("Polis", "Remesh") and any(name.endswith(("votescsv", "binarycsv")) for name in names):
        told = note("export", "The export has real votes too. Name its folder to read them.")
        return replace(source, notes=(*source.notes, told))
    return source


def _remesh_participants(table: Table) -> Source:
    """Remesh follows each open question with its sentiment, and writes "--" for no answer."""
    own = frozenset(filter(_REMESH_OWN.fullmatch, table.columns))
    questions = tuple(
        column
        for column, after in pairwise(table.columns)
        if column not in own and plain(after).startswith("sentiment")
    )
    # A poll with several answers has a column for each, "Question - Answer". Together they make one grouping.
    polls = {column: column.rpartition(" - ")[0] for column in table.columns if column not in questions}
    sizes = Counter(polls.values())
    merged: dict[str, list[str]] = {}
    for column in table.columns:
        poll = polls.get(column)
        merged.setdefault(poll if poll and sizes[poll] > 1 else column, []).append(column)

    def cell(row: Row, columns: list[str]) -> str:
        return "; ".join(row.cells[column] for column in columns if row.cells[column] not in ("", "--"))

    rows = tuple(Row(row.number, {name: cell(row, each) for name, each in merged.items()}) for row in table.rows)
    notes = tuple(each for each in table.notes if each.kind != "same_names")
    table = replace(table, columns=tuple(merged), rows=rows, notes=notes)
    return Source("Remesh", table, survey=True, questions=questions, unkept=own)


def _with_codes(table: Table, format: str) -> Source:
    """A header of two rows is a survey's. Qualtrics names its own columns in one row or the other."""
    names = [(plain(name), column) for code, column in table.codes.items() for name in (code, column)]
    own = {name: column for name, column in names if _QUALTRICS_OWN.fullmatch(name)}
    if not ({"finished", "recordeddate", "distributionchannel"} & own.keys() or "responseid" in dict(names)):
        return Source(format, table, survey=True, unkept=frozenset(own.values()), aliases=table.codes)
    unreal = [row.number for row in table.rows if _is_unreal(row.cells.get(own.get("status", ""), ""))]
    unkept = frozenset(own.values()) | {column for column in table.columns if "responseset" in own and column == "Name"}
    skipped = dict.fromkeys(unreal, "a preview, a test or spam")
    return Source("Qualtrics", table, survey=True, unkept=unkept, skipped=skipped, aliases=table.codes)


def _is_unreal(status: str) -> bool:
    """As a number, it is a sum: 1 for a preview, 2 for a test, 4 for imported, 8 for spam, 16 for offline."""
    return bool(int(status) & 0b1011) if status.isdecimal() else bool(re.search("preview|test|spam", status.casefold()))


def _joined(source: Source, key: str, about: Mapping[str, dict[str, str]], path: Path) -> Source:
    table = source.table
    added = [column for column in next(iter(about.values()), {}) if not table.find(column)]
    rows = tuple(
        Row(row.number, {**dict.fromkeys(added, ""), **about.get(row.cells[key], {}), **row.cells})
        for row in table.rows
    )
    says = "The arguments are from {texts}, and the columns on their authors from {authors}."
    told = note("export", says, texts=table.path.name, authors=path.name)
    return replace(
        source, table=replace(table, columns=(*table.columns, *added), rows=rows), notes=(*source.notes, told)
    )


def _column(table: Table, name: str) -> str:
    return next((column for column in table.columns if plain(column) == name), None) or table.require(name)


def _file_in(folder: Path, ending: str) -> Path | None:
    found = sorted(path for path in folder.glob("[!.]*") if plain(path.name).endswith(f"{ending}csv"))
    if found[1:]:
        raise InputError(f"{folder} holds several exports: {', '.join(path.name for path in found)}. Name one file.")
    return found[0] if found else None
