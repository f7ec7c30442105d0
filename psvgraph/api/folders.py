"""Keeps the files that were written for an issue or a survey in step with the graph.

They are written from the graph while its lock is held. So whichever command comes last, they show what is stored.
"""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from psvgraph.api.issues import choose_groups, read_named
from psvgraph.api.reports import Subject, export, report_files, save, write_report
from psvgraph.domain import Analysis, Survey
from psvgraph.graph.database import Graph
from psvgraph.pipeline import written
from psvgraph.pipeline.startup import working_on
from psvgraph.pipeline.written import Written
from psvgraph.report.review import without_the_removed
from psvgraph.stages.stakeholders.choice import GroupChoice
from psvgraph.support import InputError, Progress, default_folder, safe_name, write_file


class Folder:
    """The results for the issue or survey of this name, in `out` or in the default folder. The caller holds the lock.

    By default, the results for a question lie in the folder of its survey, whose briefing is then written too.
    """

    def __init__(self, graph: Graph, name: str, out: Path | None, progress: Progress) -> None:
        self._graph, self._progress = graph, progress
        self._subjects: dict[str, Subject] = {}
        self.subject = self._read(name)
        self._survey = self.subject.debate.part_of if isinstance(self.subject, Analysis) else None
        self._root = out or default_folder(self._survey or name)
        self._is_in_survey = bool(self._survey and not out)
        self.page = (self._root / safe_name(name) if self._is_in_survey else self._root) / "report.html"

    def write(self) -> None:
        """The report, and all else in the folder that is about the same. A sheet that is being filled in stays."""
        folders = [self._root.absolute(), default_folder(self.subject.name).absolute()]
        others = [
            file
            for file in written.about(self._names())
            if any(map(Path(file.path).is_relative_to, folders[: 2 if self._is_in_survey else 1]))
            and file.format not in ("backup", "edited")
            and (file.format != "review" or file.is_untouched())
        ]
        standard = self._standard()
        for file in _once_each([*standard, *others]):
            try:
                save(self._read(file.names[0]), file, self._progress)
            except InputError as error:
                if file in standard:
                    raise
                self._progress.note(f"{file.path} is deleted, since it cannot be brought up to date. {error.problem}")
                Path(file.path).unlink()

    def write_after_removal(self, issues_changed: Iterable[str], with_report: bool) -> None:
        """Every file about them, wherever it is. One that cannot be written again is deleted."""
        out_of_reach, deleted, problem = list[Path](), list[Path](), ""
        files = written.about({*self._names(), *issues_changed})
        for file in _once_each([*(self._standard() if with_report else ()), *files]):
            path, old = Path(file.path), written.find(Path(file.path))
            try:
                if file.format in ("backup", "edited"):
                    out_of_reach.append(path)
                elif old and file.format == "review" and not old.is_untouched():
                    self._cut_sheet(file)
                else:
                    save(self._read(file.names[0]), file, self._progress)
            except (InputError, OSError) as error:
                problem = problem or str(error)
                (deleted if old and old.is_untouched() and _delete(path) else out_of_reach).append(path)
        known = {Path(file.path): file.format for file in written.about({*self._names(), *issues_changed})}
        own = default_folder(self._survey or self.subject.name).absolute()
        out_of_reach += [path for path in sorted(own.rglob("*")) if path.is_file() and not written.find(path)]
        out_of_reach += [path for path, format in known.items() if format == "edited"]

        still = "".join(f"\n  {path}" for path in dict.fromkeys(out_of_reach) if path.exists())
        still = still and f"These files may still hold what was removed. Delete or replace them:{still}"
        if problem:
            gone = "".join(f"\n  {path}" for path in deleted)
            gone = gone and f"The old files still held what was removed, so these are deleted:{gone}\n"
            raise InputError(
                f"It is removed from the graph, but not every file could be written. {problem}\n{gone}{still}"
            )
        if still:
            self._progress.note(still)

    def _cut_sheet(self, file: Written) -> None:
        """It stays on the list as one that the user has filled in."""
        subject = self._read(file.names[0])
        if isinstance(subject, Analysis):
            write_file(Path(file.path), without_the_removed(subject, Path(file.path)))

    def _standard(self) -> list[Written]:
        """Those that are written unasked."""
        files = [file for _, file in report_files(self.subject, self.page.parent)]
        survey = self._survey if self._is_in_survey else self.subject.name if isinstance(self.subject, Survey) else None
        if survey:
            names = {"html": "report.html", "docx": f"{safe_name(survey)}.docx", "xlsx": f"{safe_name(survey)}.xlsx"}
            files += [Written(str(self._root / name), (survey,), format) for format, name in names.items()]
        return files

    def _names(self) -> set[str]:
        """Of all whose files show the subject."""
        questions = self.subject.questions if isinstance(self.subject, Survey) else ()
        return {self.subject.name, *filter(None, [self._survey]), *(each.name for each in questions)}

    def _read(self, name: str) -> Subject:
        if name not in self._subjects:
            subject = self._subjects[name] = read_named(self._graph, name)
            self._subjects |= {each.name: each for each in subject.questions} if isinstance(subject, Survey) else {}
        return self._subjects[name]


def write_results(name: str, out: Path | None, progress: Progress, groups: GroupChoice | None = None) -> Folder:
    """After a run or a correction, or with other `groups`."""
    with working_on(name, progress) as graph:
        choose_groups(name, groups or GroupChoice(), progress)
        folder = Folder(graph, name, out, progress)
        with progress.stage("Writing the report"):
            folder.write()
    return folder


def write_publication(name: str, out: Path | None, groups: GroupChoice, progress: Progress) -> tuple[Subject, Path]:
    with working_on(name, progress) as graph:
        choose_groups(name, groups, progress)
        subject = read_named(graph, name)
        return subject, write_report(subject, out or default_folder(name) / "public", publish=True, progress=progress)


def export_stored(name: str, out: Path | None, format: str | None, progress: Progress, **options: bool) -> Path:
    """`out` is a file, or a folder that exists. `options` are those of `export`."""
    if out is None or out.is_dir():
        folder = out or (default_folder(name) / "public" if options["publish"] else default_folder(name))
        out = folder / f"{safe_name(name)}.{(format or 'csv').replace('-', '.')}"
    with working_on(name, progress) as graph:
        return export(read_named(graph, name), out, format, progress=progress, **options)


def _once_each(files: Iterable[Written]) -> list[Written]:
    """Of two with one path, the first, though it keeps the authors if the other had them."""
    found: dict[Path, Written] = {}
    for file in files:
        first = found.get(Path(file.path).absolute(), file)
        found[Path(file.path).absolute()] = replace(first, authors=first.authors or file.authors)
    return list(found.values())


def _delete(path: Path) -> bool:
    try:
        path.unlink()
    except OSError:
        return False
    return True
