"""Fits one of a kit's readers to what the teachers said: `python -m benchmarks.readers.fit WORK KIT stances|pairs`.

The multilingual one gets half of its lessons in translation, with the targets of their English originals.
"""

import random
import sys
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path

import numpy as np

from benchmarks.readers import drawing, scores
from benchmarks.readers.lessons import PairLesson, StanceLesson, read
from benchmarks.readers.network import Network
from benchmarks.readers.tokens import Rows, Tokens, of_pairs, of_stances
from benchmarks.readers.training import Chances, fit
from benchmarks.readers.translations import TUNED_IN, translator
from psvgraph.language.kits import ENGLISH, KITS, Kit
from psvgraph.language.networks.hub import model_files
from psvgraph.support import SILENT

_SECONDS, _RATE, _TOKENS = 150, 1.5e-4, 16_000  # on an H100
_IN_ENGLISH = 0.3  # So many translated texts are asked about a point or concepts in English, as in a mixed file.

Lessons = tuple[Tokens, Chances, np.typing.NDArray[np.str_]]  # The last says of each lesson where it is from.


def stance_lessons(work: Path, kit: Kit, tokenizer: Path) -> Lessons:
    cases, sources, put = [row[:3] for row in read(work, "stances")], list[str](), _putter(work, kit)
    sources += ["labelled"] * len(cases)
    for language, question, parts, concepts in read(work, "drawn-stances"):
        other = "" if random.random() < _IN_ENGLISH else language
        text = " ".join(put(each, language) for each in parts)
        cases.append([question and put(question, other), text, [put(each, other) for each in concepts]])
        sources.append("translated" if language and kit != ENGLISH else "drawn")
    return of_stances([(a, b, c) for a, b, c in cases], tokenizer), _taught(work, "stances"), np.array(sources)


def pair_lessons(work: Path, kit: Kit, tokenizer: Path) -> Lessons:
    labelled, reviews, put = read(work, "pairs"), read(work, "drawn-reviews"), _putter(work, kit)
    cases, sources = [(row[0], row[1]) for row in (*labelled, *reviews)], ["labelled"] * len(labelled)
    sources += ["drawn"] * len(reviews)
    for language, parts, point, is_topic in read(work, "drawn-pairs"):
        wording = put(point, "" if random.random() < _IN_ENGLISH else language)
        cases.append((" ".join(put(each, language) for each in parts), drawing.asked(wording, is_topic)))
        sources.append("translated" if language and kit != ENGLISH else "drawn")
    graded = [PairLesson(*row) for row in read(work, "graded")] if kit != ENGLISH else []
    targets = np.array([each.target for each in graded], dtype=np.float32).reshape(-1, 1, 3) * 0.91 + 0.03
    tokens = of_pairs([*cases, *(each[:2] for each in graded)], tokenizer)
    return tokens, np.vstack([_taught(work, "pairs"), targets]), np.array(sources + ["graded"] * len(graded))


def _taught(work: Path, name: str) -> Chances:
    with np.load(work / f"taught-{name}.npz") as taught:
        return np.asarray(taught["chances"] / np.float32(255))


def _putter(work: Path, kit: Kit) -> Callable[[str, str], str]:
    """It puts an English text into a language, if the kit reads that."""
    known = cache(lambda language: translator(work, language) if language and kit != ENGLISH else {})
    return lambda text, language: known(language).get(" ".join(text.split()), text) if language else text


def epochs(sources: np.typing.NDArray[np.str_]) -> Callable[[], Rows]:
    rows, dice = {name: np.flatnonzero(sources == name) for name in np.unique(sources)}, np.random.default_rng(0)
    if "translated" not in rows:
        return lambda: np.concatenate([rows["drawn"], rows["labelled"]])
    english = np.concatenate([rows["drawn"], rows["labelled"], rows["labelled"]])
    foreign = np.flatnonzero(np.isin(sources, ["translated", "graded"]))
    return lambda: np.concatenate([foreign, dice.choice(english, min(len(english), 2 * len(foreign)), replace=False)])


def _translated_tuning(work: Path) -> Iterator[StanceLesson]:
    lessons = [StanceLesson(*row) for row in read(work, "tuning-stances")]
    for known in (translator(work, language) for language in TUNED_IN):
        for question, text, concepts, targets in lessons:
            if (plain := " ".join(text.split())) in known:
                yield StanceLesson(
                    known.get(question or ""), known[plain], [known.get(c, c) for c in concepts], targets
                )


def main(work: Path, kit: Kit, job: str) -> None:
    random.seed(0)
    tuned = kit.stance_reader if job == "stances" else kit.point_reader
    weights, tokenizer = model_files(tuned.model, SILENT)
    tokens, targets, sources = (stance_lessons if job == "stances" else pair_lessons)(work, kit, tokenizer)
    network = Network(weights, [tuned.layers * 2 // 3, tuned.layers])
    changes = fit(network, tokens, targets, epochs(sources), _RATE, _SECONDS, _TOKENS)
    assert tuned.changes
    np.savez_compressed(tuned.changes, **changes)
    if job == "stances":
        scores.on_stances(network, [StanceLesson(*row) for row in read(work, "tuning-stances")], tokenizer, "English")
        if kit != ENGLISH:
            scores.on_stances(network, list(_translated_tuning(work)), tokenizer, "translated")
    else:
        for name in ("tuning-pairs",) if kit == ENGLISH else ("tuning-pairs", "tuning-graded"):
            scores.on_pairs(network, [PairLesson(*row) for row in read(work, name)], tokenizer, name)


if __name__ == "__main__":
    main(Path(sys.argv[1]), KITS[sys.argv[2]], sys.argv[3])
