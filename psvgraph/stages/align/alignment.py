"""The stage as a whole: from parsed arguments to EVOKES edges."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from psvgraph.domain import EN, Argument, Debate
from psvgraph.domain.signature import Alignment
from psvgraph.graph.alignment import store_evocations
from psvgraph.graph.database import Graph
from psvgraph.language.embedding import Embedder, concept_embedder
from psvgraph.language.english.words import LIGHT_NOUNS
from psvgraph.language.kits import ENGLISH, MULTILINGUAL
from psvgraph.language.sentences import ParsedText
from psvgraph.stages.align.across import own_vocabulary, with_translations
from psvgraph.stages.align.mentions import Mention, find_mentions
from psvgraph.stages.align.paths import Anchored, Path, cheapest_paths
from psvgraph.stages.align.vectors import NameVectors, Vector, cosine
from psvgraph.stages.align.vocabulary import Vocabulary, build_vocabulary
from psvgraph.support import SILENT, Progress, batches

ANCHORS = 5
# A concept on a path belongs to the argument only if it is at least this similar to one of its sentences.
ON_TOPIC = 0.25
_BATCH = 250


@dataclass(frozen=True)
class _Reading:
    """An argument, what it mentions, and one vector per sentence."""

    id: str
    mentions: list[Mention]
    sentences: Vector


def align(
    graph: Graph,
    uid: str,
    debate: Debate,
    parsed: Sequence[ParsedText],
    embedder: Embedder,
    progress: Progress = SILENT,
    *,
    way: Alignment = "joins",
    multilingual: Embedder | None = None,
) -> None:
    """Tie each argument of a new draft to its concepts. The `way` says what ConceptNet's paths are used for.

    Concepts are named in the language of most arguments, which the `embedder` reads. The `multilingual` one reads any
    others.
    """
    with progress.stage("Aligning with ConceptNet", len(parsed)) as advance:
        vectors, language = NameVectors(embedder), debate.language
        every = list(zip(debate.arguments, parsed, strict=True))
        own, others = ([each for each in every if (each[0].language == language) == is_own] for is_own in (True, False))
        texts = [text for _, text in own]
        is_english = language == EN
        vocabulary = (
            build_vocabulary(graph, texts, vectors, way == "joins") if is_english else own_vocabulary(texts, vectors)
        )
        parts = [(own, vocabulary, embedder, vectors)]
        if unaligned := [text for _, text in others if text.sentences]:
            multilingual = multilingual or concept_embedder(MULTILINGUAL, progress)
            across = NameVectors(multilingual)
            parts.append((others, with_translations(vocabulary, texts, unaligned, across), multilingual, across))
        for some, vocabulary, embedder, vectors in parts:
            for batch in batches(some, _BATCH):
                with_paths = way == "paths" and embedder.kit == ENGLISH
                _store(graph, uid, _read(batch, vocabulary, embedder), vocabulary, embedder, vectors, with_paths)
                advance(len(batch))


def _store(
    graph: Graph,
    uid: str,
    readings: Sequence[_Reading],
    vocabulary: Vocabulary,
    embedder: Embedder,
    vectors: NameVectors,
    with_paths: bool,
) -> None:
    vectors.prepare(mention.term.concept for reading in readings for mention in reading.mentions)
    anchored = [_anchor(reading, vectors) for reading in readings] if with_paths else []
    found = cheapest_paths(graph, anchored, embedder) if anchored else {}
    vectors.prepare(name for some in found.values() for path in some for name in path.concepts[1:-1])
    evoked = {
        reading.id: _reached(reading, found.get(reading.id, []), vocabulary, vectors) | _mentioned(reading, vectors)
        for reading in readings
    }
    terms = map(vocabulary.term_named, sorted({name for concepts in evoked.values() for name in concepts}))
    store_evocations(graph, uid, evoked, [(t.concept, t.anchor) for t in terms if t and t.from_text])


def _read(batch: Sequence[tuple[Argument, ParsedText]], vocabulary: Vocabulary, embedder: Embedder) -> list[_Reading]:
    per_text = embedder.embed_sentences([text for _, text in batch])
    return [
        _Reading(argument.id, find_mentions(text, vocabulary), sentences)
        for (argument, text), sentences in zip(batch, per_text, strict=True)
        if text.sentences
    ]


def _anchor(reading: _Reading, vectors: NameVectors) -> Anchored:
    """The mean of the sentences stands for the argument, so that all of a long one counts."""
    vector = reading.sentences.mean(axis=0)
    ranked = sorted(
        (-cosine(vectors[mention.term.concept], vector), mention.term.anchor)
        for mention in reading.mentions
        if mention.term.anchor and mention.literal and mention.role != "part"
    )
    return Anchored(reading.id, vector, tuple(dict.fromkeys(anchor for _, anchor in ranked))[:ANCHORS])


def _mentioned(reading: _Reading, vectors: NameVectors) -> dict[str, dict[str, Any]]:
    return {
        mention.term.concept: {
            "via": "mention" if mention.literal else "similarity",
            "sentence": mention.sentence,
            "written": mention.written,
            "similarity": cosine(vectors[mention.term.concept], reading.sentences[mention.sentence]),
            "psv_lemma": mention.term.lemma if mention.literal else None,
            "psv_role": mention.role,
            **_why_joined(mention, vectors),
        }
        for mention in reading.mentions
    }


def _why_joined(mention: Mention, vectors: NameVectors) -> dict[str, Any]:
    word = mention.joined
    if word is None or word.joins is None:
        return {}
    bond, cost = word.joins[1], (1 - cosine(vectors[word.concept], vectors[mention.term.concept])) / 2
    return {"joined": word.concept, "path": bond.concepts, "triples": bond.triples, "cost": cost}


def _reached(
    reading: _Reading, paths: list[Path], vocabulary: Vocabulary, vectors: NameVectors
) -> dict[str, dict[str, Any]]:
    reached: dict[str, dict[str, Any]] = {}
    for path in paths:
        for name in path.concepts[1:-1]:
            similarities = [cosine(vectors[name], sentence) for sentence in reading.sentences]
            if max(similarities) >= ON_TOPIC and name not in LIGHT_NOUNS:
                term = vocabulary.term_named(name)
                how = {
                    "via": "path",
                    "sentence": int(np.argmax(similarities)),
                    "similarity": max(similarities),
                    "path": list(path.concepts),
                    "triples": list(path.triples),
                    "cost": path.cost,
                }
                reached.setdefault(term.concept if term else name, how)
    return reached
