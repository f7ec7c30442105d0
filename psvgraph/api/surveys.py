"""The functions that take a whole survey."""

import os
import time
from collections.abc import Callable, Iterable, Sequence
from datetime import UTC, datetime
from typing import Any

from psvgraph.api.issues import agreement, analyze
from psvgraph.api.reading import read_debates
from psvgraph.domain import (
    Analysis,
    Corrections,
    Debate,
    Survey,
    author_keys,
    check_debate,
    digest,
    person_key,
    respondent,
)
from psvgraph.graph import issues, surveys
from psvgraph.graph.connection import connect
from psvgraph.graph.export import read_issue
from psvgraph.pipeline.naming import with_free_name
from psvgraph.pipeline.run import revise
from psvgraph.pipeline.settings import names
from psvgraph.stages.corrections.edits import with_removals
from psvgraph.stages.corrections.removals import author_digests
from psvgraph.stages.findings.recurring import recurring_points
from psvgraph.stages.stakeholders.choice import GroupChoice
from psvgraph.support import SILENT, InputError, Progress, count


def analyze_survey(
    source: str | os.PathLike[str] | Sequence[Debate],
    *,
    name: str | None = None,
    encoding: str | None = None,
    on_question: Callable[[Analysis], object] = lambda analysis: None,
    progress: Progress = SILENT,
    **settings: Any,
) -> Survey:
    """Analyse every question of a file, or of what `read_debates` gave for one. `settings` are those of `analyze`.

    `on_question` is called as each is stored. One that cannot be analysed is left out with a note.
    """
    read = read_debates(source, name=name, encoding=encoding) if isinstance(source, str | os.PathLike) else source
    if not read or not (survey := read[0].part_of) or any(each.part_of != survey for each in read):
        raise InputError("A survey is a file with several questions. Give a single issue to `analyze`.")
    choice = GroupChoice(settings.get("group_by"), names(settings.get("stakeholders", ())))
    debates = [each for each in read if len(each.arguments) > 1] or list(read)
    for debate in debates:
        check_debate(debate)
        choice.check(debate.arguments)
    for debate in (each for each in read if len(each.arguments) < 2):
        progress.note(f"Left out, since it has fewer than two arguments: {debate.question or debate.name}")
    with connect(progress) as graph:
        debates = with_free_name(graph, debates, progress)
    survey = debates[0].part_of or survey
    done, failures, clock = {}, [], _Clock(debates)
    for number, debate in enumerate(debates, start=1):
        question = " ".join((debate.question or debate.name).split())
        progress.note(f"Question {number} of {len(debates)}{clock.left()}: {question}")
        try:
            done[debate.name] = analyze(debate, progress=progress, **settings)
        except InputError as error:
            failures.append((number, error))
            clock.passed(debate, None)
        else:
            on_question(done[debate.name])
            clock.passed(debate, done[debate.name])
    if not done:
        raise failures[0][1]
    for number, failure in failures:
        progress.note(f"Question {number} is left out of the survey. {failure}")
    with connect(progress) as graph:
        for gone in (each for each in issues.questions_of(graph, survey) if each not in done):
            surveys.detach(graph, gone)
            progress.note(f"{gone!r} is no longer part of {survey!r}. It stays stored until you `psvgraph delete` it.")
    return _survey(survey, list(done.values()), progress)


def load_survey(
    name: str, *, group_by: str | None = None, stakeholders: Iterable[str] = (), progress: Progress = SILENT
) -> Survey:
    """A stored survey. Groups asked for here replace the stored ones of every question."""
    choice = GroupChoice(group_by, names(stakeholders))
    with connect(progress) as graph:
        if not (questions := issues.questions_of(graph, name)):
            known = ", ".join(sorted({repr(each.part_of) for each in issues.summaries(graph) if each.part_of}))
            advice = f"The stored surveys are: {known}." if known else "Analyse a file with several questions first."
            raise InputError(f"There is no survey named {name!r}. {advice}")
        for question in questions if choice != GroupChoice() else ():
            choice.check(read_issue(graph, question)[0].arguments)
    analyses = [agreement(each, group_by=group_by, stakeholders=choice.names, progress=progress) for each in questions]
    return _survey(name, analyses, progress)


def open_named(
    name: str, *, group_by: str | None = None, stakeholders: Iterable[str] = (), progress: Progress = SILENT
) -> Analysis | Survey:
    """The stored issue or survey of this name. Groups asked for here replace the stored ones."""
    read = load_survey if is_survey(name, progress) else agreement
    return read(name, group_by=group_by, stakeholders=stakeholders, progress=progress)


def is_survey(name: str, progress: Progress = SILENT) -> bool:
    with connect(progress) as graph:
        return bool(issues.questions_of(graph, name))


def remove_from_survey(name: str, ids: Sequence[str], authors: Sequence[str], progress: Progress) -> Survey:
    """From every question that has them. All that could be refused is checked before any question is changed."""
    if not (ids or authors):
        raise InputError("Name what to remove, with --argument ID or --author NAME.")
    questions = load_survey(name, progress=progress).questions
    arguments = [argument for each in questions for argument in each.arguments]
    for id in ids:
        if len(people := {respondent(each) for each in arguments if each.id == id}) > 1:
            raise InputError(f"In {name!r}, {len(people)} people have the id {id!r}. Name the question in its place.")
        if not people and all(gone.target.id != id for each in questions for gone in each.corrections.removed):
            raise InputError(f"No answer in {name!r} has the id {id!r}. Spell it as the file does.")
    known = {digest(person_key(each.author)) for each in arguments if each.author}
    known = known.union(*(each.corrections.removed_authors for each in questions))
    if unknown := [author for author in authors if not author_digests(author) & known]:
        raise InputError(f"No answer in {name!r} has the author {unknown[0]!r}. Spell it as the file does.")

    def change(analysis: Analysis) -> Corrections:
        own = [each.id for each in analysis.arguments if each.id in ids]
        stored = {person_key(each.author) for each in analysis.arguments if each.author}
        by = {author for author in authors if author_keys(author) & stored}
        try:
            return with_removals(analysis, own, sorted(by)) if own or by else analysis.corrections
        except InputError as error:
            raise InputError(f"In {analysis.name!r}: {error}") from None

    changed = [each.name for each in questions if change(each) != each.corrections]
    for number, question in enumerate(changed, start=1):
        progress.note(f"Question {number} of the {len(changed)} that they answered: {question}")
        revise(question, change, None, progress)
    with connect(progress) as graph:
        for note in surveys.former_questions(graph, name):
            progress.note(note)
    return load_survey(name, progress=progress)


def _survey(name: str, questions: Sequence[Analysis], progress: Progress) -> Survey:
    with connect(progress) as graph:
        links = {each.name: surveys.read_links(graph, each.name) for each in questions}
    return Survey(name, tuple(questions), recurring_points(questions, links))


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
