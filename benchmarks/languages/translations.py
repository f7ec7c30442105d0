"""Model-translated copies of coded answers: `python -m benchmarks.languages.translations DATA FOLDER`.

It writes FOLDER/en.tsv, with a number and a text on each line. A language model translates that into de.tsv, es.tsv
and so on. Most of the texts are other people's, so none of these files is in the repository.
"""

import gzip
import json
import sys
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import cycle
from pathlib import Path

import numpy as np

from benchmarks.labelled import Labelled, mixed_views, real_arguments
from benchmarks.points.coded import Question, coded_questions, question_of
from benchmarks.points.tuning import coded_issue
from psvgraph.domain import EN
from psvgraph.evaluation.matches import LabelledIssue
from psvgraph.language.detection import languages_of

LANGUAGES = ("de", "es", "fr", "ja", "pl")
_CHECK_ANSWERS, _TUNING_ANSWERS, _ARGUMENTS = 70, 45, 8
_TUNING = ("q8", "q12", "q14", "q23", "q27", "q31", "q45", "q54", "q59", "q110", "q570")


def check_questions(data: Path) -> list[Question]:
    """Nothing is fitted on these or chosen by them."""
    with gzip.open(data / "points/model-coded.jsonl.gz", "rt", encoding="utf-8") as lines:
        records = [record for record in map(json.loads, lines) if record["split"] == "check"]
    return [_first(question_of(record, data), _CHECK_ANSWERS) for record in records]


def tuning_questions(data: Path) -> list[Question]:
    return [_first(each, _TUNING_ANSWERS) for each in coded_questions(data)[1] if each.id in _TUNING]


def held_out_stances(data: Path) -> dict[str, list[Labelled]]:
    """The first few texts of each held-out issue."""
    found = {}
    for name, pairs, most in (
        ("real arguments", list(real_arguments(data, tuning=False)), _ARGUMENTS),
        ("mixed views", mixed_views(tuning=False), _ARGUMENTS // 2),
    ):
        by_issue: dict[str, dict[str, None]] = {}
        for pair in pairs:
            by_issue.setdefault(pair.issue, {})[pair.text] = None
        kept = {text for texts in by_issue.values() for text in list(texts)[:: -(-len(texts) // most)]}
        found[name] = [pair for pair in pairs if pair.text in kept]
    return found


@cache
def translator(folder: Path, language: str) -> Callable[[str], str]:
    english, other = (
        dict(line.split("\t", 1) for line in (folder / f"{name}.tsv").read_text(encoding="utf-8").splitlines())
        for name in (EN, language)
    )
    numbers = {text: number for number, text in english.items()}
    return lambda text: other[numbers[plain(text)]]


def translated(question: Question, folder: Path, languages: Sequence[str], frame: str) -> LabelledIssue:
    """Its answers take the `languages` in turn, and its question and codes are in that of the `frame`."""
    issue, put = coded_issue(question, varied=False), translator(folder, frame)
    arguments = tuple(
        replace(each, text=translator(folder, code)(each.text), language=code)
        for each, code in zip(issue.debate.arguments, cycle(languages))
    )
    return replace(
        issue,
        debate=replace(issue.debate, question=put(question.text), arguments=arguments),
        statements=tuple(replace(each, text=put(each.text), language=frame) for each in issue.statements),
    )


def tuning_issues(data: Path, folder: Path) -> Iterator[tuple[str, LabelledIssue]]:
    """Each question in one language, in another under an English frame, and in all. Each has the name of its set."""
    for number, question in enumerate(tuning_questions(data)):
        own, other = (LANGUAGES[(number + step) % len(LANGUAGES)] for step in (0, 2))
        yield "one language", translated(question, folder, [own], own)
        yield "an English frame", translated(question, folder, [other], EN)
        yield "mixed", translated(question, folder, [EN, *LANGUAGES, EN], EN)


def plain(text: str) -> str:
    return " ".join(text.split())


def _first(question: Question, answers: int) -> Question:
    """Less those that are not in English to begin with. These questions were coded by answer."""
    rows = [row for row, code in enumerate(languages_of(question.answers[:answers])) if code == EN]
    texts = [plain(question.answers[row]) for row in rows]
    return replace(question, answers=texts, texts=texts, owners=np.arange(len(rows)), values=question.values[rows])


def _texts(data: Path) -> Iterator[str]:
    for question in (*check_questions(data), *tuning_questions(data)):
        yield from (question.text, *(code.wordings[0] for code in question.codes), *question.answers)
    for pairs in held_out_stances(data).values():
        yield from (text for pair in pairs for text in (pair.issue, pair.text, pair.concept))


def main(data: Path, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    lines = [f"{number}\t{text}\n" for number, text in enumerate(dict.fromkeys(map(plain, _texts(data))), start=1)]
    (folder / "en.tsv").write_text("".join(lines), encoding="utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
