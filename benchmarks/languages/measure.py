"""Measures other languages: `python -m benchmarks.languages.measure DATA TRANSLATIONS points|stances|ottensen`.

TRANSLATIONS is a folder as `benchmarks.languages.translations` describes it. Nothing was fitted on what is scored here.
"""

import sys
from collections import Counter
from dataclasses import replace
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from sklearn.metrics import f1_score

from benchmarks.labelled import LABELS
from benchmarks.languages.translations import LANGUAGES, check_questions, held_out_stances, translated, translator
from benchmarks.points.data import rows
from psvgraph.domain import EN, FOR, USER, Argument, Debate, FoundPoint
from psvgraph.evaluation.matches import MAKES, LabelledIssue
from psvgraph.language.detection import languages_of, with_languages
from psvgraph.language.embedding import concept_embedder
from psvgraph.language.kits import kit_for
from psvgraph.language.parsing import parse_arguments
from psvgraph.stages.points.matchers import Matchers
from psvgraph.stages.stance.counting import thresholds
from psvgraph.stages.stance.local import local_model
from psvgraph.stages.stance.model import Case

_LARGE = 10  # So many makers in either language make a point's two counts worth comparing.

Flags = NDArray[np.bool_]


def counted(issue: LabelledIssue) -> Flags:
    matchers = Matchers(issue.debate, parse_arguments(issue.debate.arguments))
    return np.asarray(matchers.match_all(issue.statements)[..., FOR] > 0.5)


def points(data: Path, folder: Path) -> None:
    """The frame stays in English, as in a mixed file."""
    print("answers | F1 | precision | recall | counted ÷ English | the same by point: 5th and 95th centile")
    english = np.array([])
    for language in (EN, *LANGUAGES):
        issues = [translated(each, folder, [language], EN) for each in check_questions(data)]
        said = list(map(counted, issues))
        flat, truth = (np.concatenate([each.ravel() for each in some]) for some in (said, [i.labels for i in issues]))
        right, counts = (flat & (truth == MAKES)).sum(), np.concatenate([each.sum(axis=0) for each in said])
        english = counts if language == EN else english
        ratios = (counts / np.maximum(english, 1))[np.maximum(counts, english) >= _LARGE]
        figures = [f1_score(truth == MAKES, flat), right / flat.sum(), right / (truth == MAKES).sum()]
        figures += [counts.sum() / english.sum(), *np.quantile(ratios, [0.05, 0.95])]
        texts = [each.text for issue in issues for each in issue.debate.arguments]
        told = f"{languages_of(texts).count(language) / len(texts):.1%} told rightly"
        print(language, *(f"{each:.2f}" for each in figures), told, sep=" | ", flush=True)


def stances(data: Path, folder: Path) -> None:
    """As if every concept were the user's own. The concepts and the question are translated too."""
    print("set | language | macro F1 | counted | right | reversed | invented | uncounted")
    model = local_model()
    for name, pairs in held_out_stances(data).items():
        by_text = {(each.issue, each.text): [] for each in pairs}  # type: ignore[var-annotated]
        for pair in pairs:
            by_text[pair.issue, pair.text].append(pair)
        truth = np.array([LABELS.index(pair.label) - 1 for some in by_text.values() for pair in some])
        for language in (EN, *LANGUAGES):
            put, kit = translator(folder, language), kit_for(language)
            cases = [
                Case(put(text), tuple(put(pair.concept) for pair in some), put(issue), language)
                for (issue, text), some in by_text.items()
            ]
            chances = np.vstack(model.predict(cases, concept_embedder(kit)))
            given = chances.argmax(axis=1) - 1
            counts = (given != 0) & (chances.max(axis=1) >= thresholds(model.name, kit).named)
            shares = [*(np.mean((truth * given)[counts] == sign) for sign in (1, -1, 0)), np.mean(~counts[truth != 0])]
            macro = f"{f1_score(truth, given, average='macro'):.2f}"
            print(name, language, macro, counts.sum(), *(f"{each:.1%}" for each in shares), sep=" | ", flush=True)


def ottensen(data: Path, folder: Path) -> None:
    """German answers, with the five largest of their coders' English labels as the frame."""
    answers = rows(data / "languages/de-ottensen.csv.gz")
    codes = [each["label"].split("|") for each in answers]
    labels = [label for label, _ in Counter(label for some in codes for label in some).most_common(5)]
    debate = with_languages(Debate("", None, tuple(Argument(each["id"], each["text"]) for each in answers)))
    frame = tuple(FoundPoint(label, "", source=USER, kind="topic") for label in labels)
    truth = np.array([[label in some for label in labels] for some in codes])
    issue = LabelledIssue(replace(debate, question=answers[0]["question"]), frame, ("topic",) * 5, truth, ~truth)
    said = counted(issue)
    for label, own, given in zip(labels, truth.T, said.T, strict=True):
        print(f"{label}: F1 {f1_score(own, given):.2f}, {given.sum()} counted, {own.sum()} coded")
    print(f"macro F1 {f1_score(truth, said, average='macro'):.2f}")


if __name__ == "__main__":
    {"points": points, "stances": stances, "ottensen": ottensen}[sys.argv[3]](Path(sys.argv[1]), Path(sys.argv[2]))
