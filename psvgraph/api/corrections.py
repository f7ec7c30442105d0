"""The functions behind `psvgraph correct`, `review` and `remove`."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from psvgraph.api.current import judged_issue, remember
from psvgraph.api.folders import Folder, files_left
from psvgraph.api.issues import load, read_named
from psvgraph.api.reports import save
from psvgraph.chat.model import ChatModel
from psvgraph.domain import Analysis, Survey
from psvgraph.domain.judgements import Clear, Part
from psvgraph.graph import issues
from psvgraph.graph.records import read_issue
from psvgraph.pipeline import changes
from psvgraph.pipeline.startup import working_on
from psvgraph.pipeline.written import Written
from psvgraph.report.review import read_review
from psvgraph.stages.corrections.apply import judged
from psvgraph.stages.corrections.editor import Changes, StanceChange
from psvgraph.stages.corrections.edits import Request, edits_for, with_draws
from psvgraph.support import SILENT, File, InputError, Progress, PsvgraphError, as_tuple, count
from psvgraph.support.files import advice_for

_UNFINISHED = (
    "The removal is not finished. Until you run it again, the graph and the files that were written from it may still "
    "hold those answers. It was stopped by this"
)
_OF_SURVEY: dict[Part, Part] = {"title": "survey title", "summary": "survey summary"}


def correct(
    name: str,
    *,
    drop: Iterable[str] = (),
    rename: Mapping[str, str] | None = None,
    merge: Mapping[str, str] | None = None,
    add: Iterable[str] = (),
    stances: Iterable[tuple[str, str, str]] = (),
    groups: Mapping[str, Iterable[str]] | None = None,
    drop_points: Iterable[str] = (),
    reword_points: Mapping[str, str] | None = None,
    merge_points: Mapping[str, str] | None = None,
    add_points: Iterable[str] = (),
    point_stances: Iterable[tuple[str, str, str]] = (),
    move_points: Mapping[str, str | None] | None = None,
    split_points: Mapping[str, Iterable[str]] | None = None,
    point_kinds: Mapping[str, str] | None = None,
    point_notes: Mapping[str, str] | None = None,
    point_quotes: Mapping[str, Iterable[str]] | None = None,
    title: str | None = None,
    summary: str | None = None,
    review: File | None = None,
    clear: bool = False,
    undo: bool = False,
    stance_model: str | ChatModel | None = None,
    progress: Progress = SILENT,
) -> Analysis:
    """Overrule the model on a stored issue. The corrections are kept, and hold in every later run under its name.

    `rename` and `merge` map a concept to its new name, or to the concept that takes it in. `stances` are (argument
    id, concept, stance), and `groups` gives an argument's by its id, and in a survey its respondent's. The others do
    the same for points, each named by its id, its number or its wording. A stance on one is makes, silent or denies.
    `move_points` maps a point to its topic or to None, `split_points` to the wordings of its parts, and `point_kinds`
    to "claim" or "topic".

    The briefing takes your own `title` and `summary`, your `point_notes`, and for `point_quotes` the ids of the answers
    to quote. An empty one takes yours away again. A survey's name can be given for its title and summary alone.

    One call is one step of the issue's history. `undo` takes back the last step. `clear` is a step that sets aside all
    corrections but removals.
    """
    request = Request(
        concepts=_changes(drop, rename, merge, add, stances),
        points=replace(
            _changes(drop_points, reword_points, merge_points, add_points, point_stances),
            move=list((move_points or {}).items()),
            split=[(point, as_tuple(parts)) for point, parts in (split_points or {}).items()],
            kinds=list((point_kinds or {}).items()),
            notes=list((point_notes or {}).items()),
            quotes=[(point, as_tuple(ids)) for point, ids in (point_quotes or {}).items()],
        ),
        groups={id: list(as_tuple(some)) for id, some in (groups or {}).items()},
    )
    if title is not None:
        request.written["title"] = " ".join(title.split())
    if summary is not None:
        request.written["summary"] = summary.replace("\r\n", "\n").strip()
    if sum([clear, undo, bool(review) or request != Request()]) > 1:
        raise InputError(
            "That is two steps at once.", "Give {clear} or {undo} by itself, and make corrections afterwards."
        )
    with working_on(name, progress) as graph:
        only_words = request.written and not review and request == Request(written=request.written)
        if only_words and (questions := issues.questions_of(graph, name)):
            request = Request(written={_OF_SURVEY[part]: text for part, text in request.written.items()})
            name, *rest = questions  # Each question keeps them, since any may leave the survey.
            for other in (read_issue(graph, each) for each in rest):
                changes.make_edits(
                    graph, other, shown := judged(other), edits_for(request, other, shown), None, progress
                )
        issue, shown = judged_issue(graph, name)
        if undo:
            analysis = changes.undo(graph, issue, stance_model, progress)
        else:
            if review:
                read_review(shown, Path(review), request, progress)
                issue = replace(issue, judgements=with_draws(issue, shown, request.draws))
            edits = [Clear()] if clear and issue.judgements.edits else edits_for(request, issue, shown)
            analysis = changes.make_edits(graph, issue, shown, edits, stance_model, progress)
        survey, had_moves = issue.debate.part_of, bool(issue.judgements.survey_moves)
        if had_moves or (survey and (request.groups or undo)):
            changed = changes.share_moves(graph, survey or name, progress)
            if others := len(changed.keys() - {name}):
                progress.note(f"Their groups have changed in {count(others, 'other question')} of {survey!r} too.")
            analysis = changed.get(name, analysis)
        return remember(graph, analysis)


def correct_and_write(name: str, out: Path | None, progress: Progress, **asked: Any) -> tuple[Analysis, Path]:
    """With the page of its report, in the folder `out` or the default one."""
    with working_on(name, progress) as graph:
        analysis = correct(name, progress=progress, **asked)
        folder = Folder(graph, analysis, out, progress)
        may_move = analysis.debate.part_of and any(asked.get(key) for key in ("groups", "review", "undo", "clear"))
        with progress.stage("Writing the report"):
            folder.write(issues.questions_of(graph, analysis.debate.part_of or name) if may_move else ())
    return analysis, folder.page


def remove(
    name: str, *, arguments: Iterable[str] = (), authors: Iterable[str] = (), progress: Progress = SILENT
) -> Analysis | Survey | None:
    """Take arguments, by id or by author, out of an issue or a survey, and out of every file written for it.

    An issue or a question with too few arguments left is deleted. Then it returns the survey, if any is left.
    """
    folder = remove_and_write(name, as_tuple(arguments), as_tuple(authors), progress)
    return folder.subject if folder else None


def remove_and_write(
    name: str,
    ids: tuple[str, ...],
    authors: tuple[str, ...],
    progress: Progress,
    out: Path | None = None,
    report: bool = False,
) -> Folder | None:
    """With `report`, the folder `out` or the default one gets a report too. There is none if nothing is left."""
    from psvgraph.pipeline import removal

    try:
        with working_on(name, progress) as graph:
            family = issues.family_of(graph, name)
            looked_in = removal.remove(graph, name, ids, authors, progress)
            names = (name, family, *looked_in)
            left = next(
                (each for each in names if issues.uid_of(graph, each) or issues.questions_of(graph, each)), None
            )
            folder = Folder(graph, read_named(graph, left), out, progress) if left else None
            if folder:
                folder.write_after_removal(looked_in, report)
            elif still := files_left(name, names):
                progress.note(still)
    except OSError as error:
        raise InputError(f"{error}.", advice_for(error)).at(_UNFINISHED) from error
    except PsvgraphError as error:
        if isinstance(error, InputError) and not isinstance(error.__cause__, OSError):  # It says all there is to say.
            raise
        raise error.at(_UNFINISHED) from error
    if folder and family != name and (isinstance(folder.subject, Survey) or folder.subject.debate.part_of):
        progress.note(
            f"Their answers to any other questions of the survey stay. To remove those too, name {family!r} "
            "in the place of this question."
        )
    return folder


def review(name: str, file: File, *, sample: int = 100, grid: bool = False, progress: Progress = SILENT) -> Path:
    """Write a spreadsheet of the points and concepts, and of answers to check, for `correct` to read back.

    A `grid` has instead a row for every answer and a column for every point.
    """
    file = Path(file)
    if file.suffix.lower() not in (".csv", ".xlsx"):
        raise InputError(f"A review sheet cannot be named {file.name}. End its name in .xlsx or .csv.")
    if sample < 0:
        raise InputError("The sample cannot be below zero.", "Give {sample} a number such as 100.")
    if file.exists():
        raise InputError(f"{file} exists, and may hold your answers. Delete it, or choose another name.")
    with working_on(name, progress):
        sheet = Written(str(file), (name,), "review", sample=sample, grid=grid)
        return save(load(name, progress=progress), sheet, progress)


def _changes(
    drop: Iterable[str],
    rename: Mapping[str, str] | None,
    merge: Mapping[str, str] | None,
    add: Iterable[str],
    stances: Iterable[tuple[str, str, str]],
) -> Changes:
    return Changes(
        drop=list(as_tuple(drop)),
        rename=list((rename or {}).items()),
        merge=list((merge or {}).items()),
        add=list(as_tuple(add)),
        stances=[StanceChange(*each) for each in stances],
    )
