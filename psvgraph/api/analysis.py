"""The functions behind `psvgraph analyze`."""

import os
import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import fields, replace
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from psvgraph.api.issues import survey_of
from psvgraph.api.kept_plans import read_for_run
from psvgraph.chat.model import ChatModel
from psvgraph.domain import Analysis, Debate, Survey, language_code
from psvgraph.graph import issues, surveys
from psvgraph.pipeline.ahead import searched_ahead
from psvgraph.pipeline.changes import share_moves
from psvgraph.pipeline.run import admitted, run
from psvgraph.pipeline.settings import Options
from psvgraph.stages.points.own import given_points, kinds_note, read_code_frame
from psvgraph.support import SILENT, File, InputError, Progress, as_tuple, count

_SETTINGS = {field.name for field in fields(Options)}


def analyze(
    source: File | Debate,
    *,
    name: str | None = None,
    issue: str | None = None,
    concepts: int | None = None,
    own_concepts: Iterable[str] = (),
    signature: str | None = None,
    filters: Iterable[str] | None = None,
    stance_model: str | ChatModel | None = None,
    chat_model: str | ChatModel | None = None,
    group_by: str | None = None,
    stakeholders: Iterable[str] = (),
    count_copies: bool | None = None,
    choose_again: bool = False,
    cluster: str | None = None,
    encoding: str | None = None,
    plan: File | None = None,
    weight_column: str | None = None,
    points: File | Iterable[str | Mapping[str, Any]] | None = None,
    own_points: Iterable[str | Mapping[str, Any]] = (),
    max_points: int | None = None,
    points_in: str | None = None,
    survey: bool | None = None,
    paths: bool | None = None,
    coder: str | ChatModel | None = None,
    max_requests: int | None = None,
    progress: Progress = SILENT,
) -> Analysis:
    """Analyse a file or a `Debate`, and store the result in the graph under its name.

    A setting that is not given stays as it was in the earlier run under that name, unless you `choose_again`.
    `points` is a code frame, as a file or a list, in the place of found points. `own_points` come on top of either.
    In both lists, a point is its text or a dict with `text` and any of `kind`, `parent`, `description` and `examples`.
    Points are worded in the language of most answers, or in the one that `points_in` names, such as "de".
    `survey` says whether it is one, and so has no likely winner in its report, where the file does not tell.
    A file is read by a `plan`, if one is given, and its shares are weighted by a `weight_column`.
    Without `paths`, ConceptNet joins no words.

    A chat model as the `coder` is sent the answers, drafts the frame unless you bring one, and codes them. With
    `max_requests` it codes a sample, from which the local model learns. "local" goes back to that model alone.
    """
    settings = {key: value for key, value in locals().items() if key in _SETTINGS}
    if isinstance(source, Debate):
        _refuse_reading_options(plan, weight_column)
        debate = replace(source, question=issue or source.question)
        debate = replace(debate, name=name, named_after_file=False) if name else debate
        if debate.name != source.name:  # A copy under another name is no further question of its survey.
            debate = replace(debate, part_of=None, position=None)
    else:
        debate, *others = read_for_run(
            source,
            progress,
            name=name,
            issue=issue,
            encoding=encoding,
            plan=plan,
            columns={"weight": weight_column},
            choose_again=choose_again,
        )
        if others:
            raise InputError(
                f"{source} has {len(others) + 1} issues. Choose one with issue={debate.question!r}, "
                "analyze each debate that read_debates gives, or call analyze_survey."
            )
    options = options_for(debate, progress, **settings)
    with admitted([debate], options, progress) as (graph, (debate,)):
        analysis = run(graph, debate, options, progress)
        return share_moves(graph, debate.part_of, progress).get(debate.name, analysis) if debate.part_of else analysis


def analyze_survey(
    source: File | Sequence[Debate],
    *,
    name: str | None = None,
    encoding: str | None = None,
    plan: File | None = None,
    weight_column: str | None = None,
    on_question: Callable[[Analysis], object] = lambda analysis: None,
    progress: Progress = SILENT,
    **settings: Any,
) -> Survey:
    """Analyse every question of a file, or of what `read_debates` gave for one. `settings` are those of `analyze`.

    `on_question` is called as each is stored. One that cannot be analysed is left out with a note.
    """
    if isinstance(source, str | os.PathLike):
        columns, again = {"weight": weight_column}, settings.get("choose_again", False)
        source = read_for_run(
            source, progress, name=name, encoding=encoding, plan=plan, columns=columns, choose_again=again
        )
    else:
        _refuse_reading_options(plan, weight_column)
    read = source
    if not read or not read[0].part_of or any(each.part_of != read[0].part_of for each in read):
        raise InputError("A survey is a file with several questions. Give a single issue to `analyze`.")
    debates, done, failures = large_enough(read, progress), {}, []
    options = options_for(debates[0], SILENT, **settings | {"points": None})  # A frame is read for each question.
    is_sought = not (options.coder or settings.get("points") or options.own_points or options.max_points == 0)
    language = options.points_in and language_code(options.points_in)
    with (
        admitted(debates, options, progress) as (graph, debates),
        searched_ahead(graph, debates if is_sought else (), options.cluster, options.max_points, language) as searches,
    ):
        survey, titles = debates[0].part_of or "", [" ".join((each.question or each.name).split()) for each in debates]
        clock = _Clock(debates)
        for number, debate in enumerate(debates, start=1):
            progress.note(f"Question {number} of {len(debates)}{clock.left()}: {titles[number - 1]}")
            try:
                options = options_for(debate, progress, **settings)
                asked = replace(debate, to_come=tuple(titles[number:]))
                done[debate.name] = run(graph, asked, options, progress, searches.get(debate.name))
            except InputError as error:
                failures.append((number, error))
            else:
                surveys.note_to_come(graph, survey, titles[number:])
                on_question(done[debate.name])
            clock.passed(debate, done.get(debate.name))
        if not done:
            raise failures[0][1]
        for number, failure in failures:
            progress.tell(failure.as_note(f"Question {number} is left out of the survey."))
        for gone in (each for each in issues.questions_of(graph, survey) if each not in done):
            surveys.detach(graph, gone)
            progress.note(
                f"{gone!r} is no longer part of {survey!r}. It stays stored until you delete it or the survey."
            )
        surveys.note_to_come(graph, survey, [])
        done |= share_moves(graph, survey, progress)
        return survey_of(graph, survey, list(done.values()))


def _refuse_reading_options(plan: File | None, weight_column: str | None) -> None:
    if plan or weight_column:
        raise InputError("A plan and a column of weights are for reading a file. Give them to `read_debates`.")


def large_enough(debates: Sequence[Debate], progress: Progress) -> list[Debate]:
    """Of a file's several issues, those that can be analysed. If none can, all are left to be refused."""
    if not (usable := [debate for debate in debates if len(debate.arguments) > 1]):
        return list(debates)
    for debate in (each for each in debates if len(each.arguments) < 2):
        progress.note(f"Left out, since it has fewer than two arguments: {debate.question or debate.name}")
    return usable


def options_for(debate: Debate, progress: Progress, **given: Any) -> Options:
    """From the arguments of `analyze`. A code frame in a file may have other points for each question."""
    given = {key: value for key, value in given.items() if value is not None}
    if isinstance(given.get("points"), str | os.PathLike):
        given["points"] = read_code_frame(Path(given["points"]), debate.question, progress)
    elif "points" in given:
        given["points"] = given_points(given["points"], progress)
    given["own_points"] = given_points(given.get("own_points", ()), progress)
    if own := (*given.get("points", ()), *given["own_points"]):
        progress.tell(kinds_note(own, "If one is taken wrongly, give {points} a table with a column 'kind'."))
    given |= {key: as_tuple(given[key]) for key in ("own_concepts", "filters", "stakeholders") if key in given}
    return Options(**given)


class _Clock:
    """Tells the time left from the pace, in characters, of the questions that this run had to analyse."""

    def __init__(self, debates: Sequence[Debate]) -> None:
        self._left, self._done, self._seconds = sum(map(_size, debates)), 0, 0.0
        self._since, self._started = time.monotonic(), datetime.now(UTC).isoformat(timespec="seconds")

    def passed(self, debate: Debate, analysis: Analysis | None) -> None:
        now = time.monotonic()
        if analysis and analysis.record["analyzed_at"] >= self._started:
            self._done, self._seconds = self._done + _size(debate), self._seconds + now - self._since
        self._left, self._since = self._left - _size(debate), now

    def left(self) -> str:
        if not self._done:
            return ""
        return f", about {count(max(round(self._left * self._seconds / self._done / 60), 1), 'minute')} left"


def _size(debate: Debate) -> int:
    return sum(len(argument.text) for argument in debate.arguments)
