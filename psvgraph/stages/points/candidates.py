"""The wordings that a point may have: people's own phrases for a topic, and their own clauses for a claim."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from psvgraph.domain import EN, FoundPoint, PointKind, digest
from psvgraph.language.english.words import terms, words
from psvgraph.stages.points.pieces import pieces_of
from psvgraph.stages.points.sample import Sample
from psvgraph.stages.points.screens import fitness
from psvgraph.stages.points.vectors import Vectors, cosines, without
from psvgraph.support import opening, word_count

_MOST = 1200  # of each kind
_ITEM_WORDS, _CLAIM_WORDS = range(1, 3), range(3, 17)
_LEAST_FITNESS = 0.2
# What is left of a clause's fitness if it has so many words that others who say much the same do not use. Such a word
# is a detail of its author's, and the others would be counted for that too.
_SHARED_WORDS, _MUCH_THE_SAME, _USERS = np.array([1, 0.9, 0.7, 0.45, 0]), 0.3, 0.08
_THE_QUESTION = 0.62  # A label with a higher cosine only names what was asked about, if in other words.
_MANY = 0.33  # So does one in the question's own words, if more than this share of people write it.


class Candidates(NamedTuple):
    """For each of the `points`: its text as `written`, its vector without the debate's direction, and its `fitness`.

    `sources` has the number of the answer that a claim is from, and -1 for a topic. So many `writers` used those words.
    """

    points: list[FoundPoint]
    written: list[str]
    vectors: Vectors
    fitness: NDArray[np.float64]
    sources: list[int]
    writers: list[int]


class _Label(NamedTuple):
    writers: int
    language: str


def candidates_in(sample: Sample, kind: PointKind) -> Candidates:
    labels = _labels(sample) if kind == "topic" else {}
    sources = dict.fromkeys(labels, -1) if kind == "topic" else _clauses(sample)
    languages = {t: labels[t].language if labels else sample.arguments[sources[t]].language for t in sources}
    others = [text for text in sources if languages[text] != sample.language]
    own = [text for text in sources if languages[text] == sample.language][: max(_MOST * 2 // 3, _MOST - len(others))]
    texts = [*own, *others][:_MOST]
    fit = fitness(texts, kind, sample.question, sample.embedder)
    if kind == "topic" and sample.question:
        fit[cosines(sample.embedder.embed(texts), sample.embedder.embed([sample.question])[0]) > _THE_QUESTION] = 0
        # The English reader sees the question when it grades. The grader of other languages does not.
        asked = (each for each in texts if languages[each] != EN and each.casefold() in sample.question.casefold())
        fit[[texts.index(each) for each in asked if labels[each].writers > _MANY * sample.size]] = 0
    if kind == "claim":
        fit *= _SHARED_WORDS[np.minimum(_own_words(texts, sources, sample), len(_SHARED_WORDS) - 1)]
    texts = [text for text, each in zip(texts, fit, strict=True) if each >= _LEAST_FITNESS]
    origins = [digest(sample.arguments[sources[text]].text) if kind == "claim" else "" for text in texts]
    return Candidates(
        points=[
            FoundPoint(opening(text), origin, kind=kind, language=languages[text])
            for text, origin in zip(texts, origins, strict=True)
        ],
        written=texts,
        vectors=without(sample.texts.direction, sample.embedder.embed(texts)),
        fitness=fit[fit >= _LEAST_FITNESS],
        sources=[sources[text] for text in texts],
        writers=[labels[text].writers if labels else 1 for text in texts],
    )


def _labels(sample: Sample) -> dict[str, _Label]:
    """The commonest first. Each needs two writers, so that it is nobody's own and outlasts a removal."""
    writers: dict[str, set[int]] = defaultdict(set)
    forms: dict[str, Counter[tuple[str, str]]] = defaultdict(Counter)
    spellings: dict[str, str] = {}
    for (answer, _), sentence in sample.quotable.items():
        language = sample.arguments[answer].language
        pieces = (piece.strip(" .!?。") for piece in pieces_of(sentence.text))
        short = (piece for piece in pieces if word_count(piece) in _ITEM_WORDS and piece[0].isalnum())
        items = [(piece.lower(), piece) for piece in short if piece not in sentence.claims]  # A label takes no side.
        for label, written in (*((phrase.name, phrase.written) for phrase in sentence.phrases), *items):
            writers[label].add(int(sample.people[answer]))
            forms[label][label if language == EN else written, language] += 1  # German nouns keep their capitals.
        for word in () if sentence.text.isupper() else sentence.text.split():
            if len(word := word.strip(".,;:!?()")) > 1:  # "GP" and "RStudio" keep their capitals if all write them so.
                has_capitals = word[1:] != word[1:].lower() and spellings.get(word.lower()) != word.lower()
                spellings[word.lower()] = word if has_capitals else word.lower()
    shared = sorted((label for label in writers if len(writers[label]) > 1), key=lambda x: (-len(writers[x]), x))
    labels = {}
    for label in shared:
        (form, language), _ = forms[label].most_common(1)[0]
        spelt = " ".join(spellings.get(word, word) for word in form.split())
        labels[spelt] = _Label(len(writers[label]), language)
    return labels


def _clauses(sample: Sample) -> dict[str, int]:
    """Of those with the same words, the first. Those with the fewest words that few people use come first."""
    first: dict[tuple[str, ...], tuple[str, int]] = {}
    users: dict[str, set[int]] = defaultdict(set)
    for (answer, _), sentence in sample.quotable.items():
        for root in _roots(sentence.text):
            users[root].add(answer)
        is_english = sample.arguments[answer].language == EN
        # With no grammar, what follows a comma may be the tail of a list or of a subordinate clause, and read well.
        for clause in (each for each in sentence.claims if is_english or f", {each}" not in sentence.text):
            # A list would get the count of any item. In other languages a comma often only starts a clause.
            commas = clause.count(",") + clause.count("\N{FULLWIDTH COMMA}") - (not is_english)
            if word_count(clause) in _CLAIM_WORDS and commas <= 0:
                first.setdefault(tuple(words(clause)), (clause, answer))
    return dict(sorted(first.values(), key=lambda each: sum(len(users[root]) < 3 for root in _roots(each[0]))))


def _own_words(clauses: Sequence[str], sources: Mapping[str, int], sample: Sample) -> NDArray[np.int64]:
    texts, asked = sample.texts, _roots(sample.question or "")
    rows = np.flatnonzero(texts.is_sentence)
    roots, people = [_roots(texts.parts[row]) for row in rows], sample.people[texts.text_of[rows]]
    languages, counts = texts.languages[texts.text_of[rows]], []
    for clause, row in zip(
        clauses, without(texts.direction, sample.embedder.embed(clauses)) @ texts.centred.T, strict=True
    ):
        near = texts.best_of_sentences(row).round(4) >= _MUCH_THE_SAME
        near &= languages == texts.languages[sources[clause]]
        others = np.flatnonzero(near & (people != sample.people[sources[clause]]))
        uses = [sum(root in roots[other] for other in others) for root in _roots(clause) - asked]
        counts.append(sum(each < max(1, _USERS * len(others)) for each in uses))
    return np.array(counts, dtype=np.int64)


def _roots(text: str) -> set[str]:
    """The first five letters of each word that tells something, so that "deters" is one with "deterrent"."""
    return {term[:5] for term in terms(text)}
