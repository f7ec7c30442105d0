"""Keeps the files that were written for an issue or a survey in step with the graph.

They are written from the graph while its lock is held. So whichever command comes last, they show what is stored.
"""

from collections.abc import Iterable, Sequence
from contextlib import suppress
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

_NEVER_REWRITTEN = ("backup", "edited")


class Folder:
    """The results for a stored issue or survey, in `out` or in the default folder. The caller holds the lock.

    By default, the results for a question lie in the folder of its survey, whose briefing is then written too.
    A folder with a published report may be on its way to a website, so it gets nothing private.
    """

    def __init__(self, graph: Graph, subject: Subject, out: Path | None, progress: Progress) -> None:
        self._graph, self._progress, self.subject, name = graph, progress, subject, subject.name
        self._subjects = _by_name(subject)
        self._survey = self.subject.debate.part_of if isinstance(self.subject, Analysis) else None
        self._root = out or default_folder(self._survey or name)
        self._is_in_survey = bool(self._survey and not out)
        self._is_public = bool((front := written.find(self._root / "report.html")) and front.publish)
        in_subfolder = self._is_in_survey and not self._is_public
        self.page = (self._root / safe_name(name) if in_subfolder else self._root) / "report.html"

    def write(self, also_changed: Sequence[str] = ()) -> None:
        """The report, and all else in the folder that is about the same, or about the issues that `also_changed`.

        A sheet that is being filled in stays.
        """
        folders = [self._root, *map(default_folder, [*_by_name(self.subject), *also_changed])]
        others = [
            file
            for file in self._written(*also_changed)
            if any(Path(file.path).is_relative_to(folder.absolute()) for folder in folders)
            and file.format not in _NEVER_REWRITTEN
            and not _is_filled_in(file)
        ]
        for file in _once_each([*self._standard(), *others]):
            try:
                save(self._read(file.names[0]), file, self._progress)
            except InputError as error:  # Such as a chart of points, when the last point was dropped.
                if isinstance(error.__cause__, OSError) or file not in others:
                    raise
                self._progress.note(f"{file.path} is deleted, since it cannot be brought up to date. {error.problem}")
                Path(file.path).unlink()

    def write_after_removal(self, issues_changed: Sequence[str], with_report: bool) -> None:
        """Every file about them, wherever it is. One that cannot be written again is deleted."""
        stale, deleted, problem = list[Path](), list[Path](), ""
        files = [file for file in self._written(*issues_changed) if file.format not in _NEVER_REWRITTEN]
        for file in _once_each([*(self._standard() if with_report else ()), *files]):
            path, old = Path(file.path), written.find(Path(file.path))
            try:
                subject = self._read(file.names[0])
                if isinstance(subject, Analysis) and _is_filled_in(file):
                    write_file(path, without_the_removed(subject, path))  # On the list, it stays one that is filled in.
                else:
                    save(subject, file, self._progress)
            except (InputError, OSError) as error:
                problem = problem or str(error)
                (deleted if old and _deleted_if_untouched(old) else stale).append(path)

        still = files_left(self._survey or self.subject.name, [*_by_name(self.subject), *issues_changed], stale)
        if problem:
            gone = _listed("The old files still held what was removed, so these are deleted:", deleted)
            lines = ["It is removed from the graph, but not every file could be written.", problem, gone, still]
            raise InputError("\n".join(filter(None, lines)))
        if still:
            self._progress.note(still)

    def _standard(self) -> list[Written]:
        """Those that are written unasked."""
        survey = self._survey if self._is_in_survey else self.subject.name if isinstance(self.subject, Survey) else None
        if self._is_public:
            self._progress.note(f"{self.page} is for publication, and stays so. A private report needs another folder.")
            return [Written(str(self.page), (survey or self.subject.name,), "html", publish=True)]
        files = [file for _, file in report_files(self.subject, self.page.parent)]
        if survey:
            names = {"html": "report.html", "docx": f"{safe_name(survey)}.docx", "xlsx": f"{safe_name(survey)}.xlsx"}
            files += [Written(str(self._root / name), (survey,), format) for format, name in names.items()]
        return files

    def _written(self, *more_names: str) -> list[Written]:
        """The files that show the subject."""
        return written.about({*_by_name(self.subject), self._survey or self.subject.name, *more_names})

    def _read(self, name: str) -> Subject:
        if name not in self._subjects:
            self._subjects |= _by_name(read_named(self._graph, name))
        return self._subjects[name]


def write_results(
    name: str, out: Path | None, progress: Progress, groups: GroupChoice | None = None, publish: bool = False
) -> tuple[Subject, Path]:
    """After a run, or with other `groups`. Return what the report is about, and its page."""
    with working_on(name, progress) as graph:
        choose_groups(name, groups or GroupChoice(), progress)
        folder = Folder(graph, read_named(graph, name), out, progress)
        with progress.stage("Writing the report"):
            if publish:
                out = out or default_folder(name) / "public"
                return folder.subject, write_report(folder.subject, out, publish=True, progress=progress)
            folder.write()
    return folder.subject, folder.page


def export_stored(name: str, out: Path | None, format: str | None, progress: Progress, **options: bool) -> Path:
    """`out` is a file, or a folder that exists. `options` are those of `export`."""
    if out is None or out.is_dir():
        folder = out or (default_folder(name) / "public" if options["publish"] else default_folder(name))
        out = folder / f"{safe_name(name)}.{(format or 'csv').replace('-', '.')}"
    with working_on(name, progress) as graph:
        return export(read_named(graph, name), out, format, progress=progress, **options)


def files_left(name: str, others: Iterable[str], stale: Sequence[Path] = ()) -> str:
    """A warning, if there are files that a removal from `name` and the `others` does not reach, or any `stale` ones."""
    paths = [*stale, *(Path(file.path) for file in written.about({name, *others}) if file.format in _NEVER_REWRITTEN)]
    in_own_folder = sorted(default_folder(name).absolute().rglob("*"))
    paths += [path for path in in_own_folder if not ((known := written.find(path)) and known.names)]
    return _listed("These files may still hold what was removed. Delete or replace them:", filter(Path.is_file, paths))


def _by_name(subject: Subject) -> dict[str, Subject]:
    questions: Sequence[Subject] = subject.questions if isinstance(subject, Survey) else ()
    return {each.name: each for each in (subject, *questions)}


def _once_each(files: Iterable[Written]) -> list[Written]:
    """Of two with one path, the first, though it keeps the authors if the other had them."""
    found: dict[Path, Written] = {}
    for file in files:
        first = found.get(Path(file.path).absolute(), file)
        found[Path(file.path).absolute()] = replace(first, authors=first.authors or file.authors)
    return list(found.values())


def _is_filled_in(file: Written) -> bool:
    return file.format == "review" and not file.is_untouched()


def _deleted_if_untouched(file: Written) -> bool:
    with suppress(OSError):
        if file.is_untouched():
            Path(file.path).unlink()
            return True
    return False


def _listed(heading: str, paths: Iterable[Path]) -> str:
    lines = "".join(f"\n  {path}" for path in dict.fromkeys(paths))
    return heading + lines if lines else ""
