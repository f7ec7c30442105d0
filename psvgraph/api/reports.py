"""The functions behind `psvgraph report` and `export`. Each file goes on the list that a removal works through."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import count
from pathlib import Path
from urllib.parse import quote

from psvgraph.domain import Analysis, Survey
from psvgraph.pipeline import written
from psvgraph.pipeline.written import Written
from psvgraph.report.english.survey import ALL_QUESTIONS, NEXT_QUESTION
from psvgraph.report.files import BRIEFINGS, CHARTS, EXPORTS, private_file, public_file
from psvgraph.report.grid import review_grid
from psvgraph.report.masking import masked
from psvgraph.report.review import review_sheet
from psvgraph.stages.findings.stage import analyze_groups
from psvgraph.support import SILENT, File, InputError, Progress, note, safe_name

Subject = Analysis | Survey


def write_report(analysis: Subject, folder: File, *, publish: bool = False, progress: Progress = SILENT) -> Path:
    """Write `report.html` and `result.json` into a folder, and return the path of the first.

    A survey gets a front page, and a subfolder for each question. To `publish`, there is only one page, with counts
    and chosen quotes, from which nothing about a few people can be worked out.
    """
    for subject, file in report_files(analysis, Path(folder), publish):
        save(subject, file, progress)
    return Path(folder, "report.html")


def export(
    analysis: Subject,
    file: File,
    format: str | None = None,
    *,
    publish: bool = False,
    with_authors: bool = False,
    progress: Progress = SILENT,
) -> Path:
    """Write one of the formats of `psvgraph export`, by default that of the file's ending, and return its path.

    A survey is one file in docx, xlsx, md and json. In the others it is a folder, named as the file without its
    ending, with a file for each question. `publish` is as for `write_report`. A workbook names nobody, unless it is
    asked for `with_authors`.
    """
    file, format = Path(file), (format or Path(file).suffix.removeprefix(".")).lower()
    if format not in EXPORTS:
        raise InputError(
            f"psvgraph cannot export {format or str(file)!r}.",
            "Give {format} one of: {known}.",
            known=", ".join(EXPORTS),
        )
    if publish and format not in (*BRIEFINGS, *CHARTS):
        raise InputError(
            f"A {format} file shows single answers or small groups, so it is not for publication. Use xlsx."
        )
    if with_authors and (publish or format != "xlsx"):
        raise InputError("Authors can be added only to a private workbook.", "Leave out {with_authors}.")
    if isinstance(analysis, Analysis) or format in (*BRIEFINGS, "json"):
        if file.is_file() and file.stat().st_size and not written.find(file):  # The user's own, so `save` must keep it.
            written.note(Written(str(file.absolute()), (analysis.name,), "edited"))
        return save(analysis, Written(str(file), (analysis.name,), format, publish, with_authors), progress)
    folder, failures = file.with_suffix(""), []
    for question in analysis.questions:
        try:
            name = f"{safe_name(question.name)}.{format.rpartition('-')[2]}"
            export(question, folder / name, format, publish=publish, progress=progress)
        except InputError as error:
            failures.append(f"\n  {question.name}: {error.problem}")
    if failures:
        raise InputError(f"These questions got no file. Any others are in {folder}.{''.join(failures)}")
    return folder


def report_files(
    subject: Subject, folder: Path, publish: bool = False, among: tuple[str, ...] = ()
) -> Iterator[tuple[Subject, Written]]:
    """Those of a report, each with what it is about. A question's folder lies `among` those of its survey."""
    if isinstance(subject, Survey) and not publish:
        folders = tuple(safe_name(question.name) for question in subject.questions)
        for question, name in zip(subject.questions, folders, strict=True):
            yield from report_files(question, folder / name, among=folders)
    elif not publish:
        yield subject, Written(str(folder / "result.json"), (subject.name,), "json")
    yield subject, Written(str(folder / "report.html"), (subject.name,), "html", publish, folders=among)


def save(subject: Subject, file: Written, progress: Progress) -> Path:
    """If the user has edited the file that was there, it is kept under another name."""
    path = Path(file.path)
    if isinstance(subject, Analysis) and file.format == "review":
        content = review_grid(subject, path) if file.grid else review_sheet(subject, path, file.sample)
    elif file.publish:
        content = public_file(_for_readers(subject), file.format)
    else:
        content = private_file(_for_readers(subject), file.format, file.authors, _neighbours(file))
    if (old := written.find(path)) and not old.is_untouched():
        stems = (f"{path.stem}-edited-{number}" for number in count(1))
        kept = next(each for each in map(path.with_stem, stems) if not each.exists())
        written.note(replace(old, path=str(kept.absolute()), format="edited"))
        path.rename(kept)
        says = "You had written or changed {file}. Yours is now {kept}."
        progress.tell(note("edited", says, file=str(path), kept=kept.name))
    return written.write(file, content)


def _neighbours(file: Written) -> dict[str, str]:
    """The links from a question's page to its survey's front page and to the next question."""
    if not file.folders:
        return {}
    later = file.folders[file.folders.index(Path(file.path).parent.name) + 1 :]
    following = {NEXT_QUESTION: f"../{quote(later[0])}/report.html"} if later else {}
    return {ALL_QUESTIONS: "../report.html", **following}


@lru_cache(maxsize=1)  # Several files are drawn from one.
def _for_readers(subject: Subject) -> Subject:
    if isinstance(subject, Analysis) and subject.compared != "concepts":  # Files are about the stored scores.
        pairs = analyze_groups(subject, subject.grouping, subject.method).pairs
        subject = replace(subject, pairs=pairs, compared="concepts")
    return masked(subject)
