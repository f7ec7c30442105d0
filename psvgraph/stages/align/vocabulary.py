"""The concept for which each phrase of a debate stands."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

from psvgraph.graph.alignment import Bond, known_names
from psvgraph.graph.database import Graph
from psvgraph.language.english.phrases import LINKS
from psvgraph.language.english.words import LIGHT_NOUNS
from psvgraph.language.sentences import ParsedText, Phrase
from psvgraph.stages.align.families import find_nouns
from psvgraph.stages.align.joins import Word, find_joins
from psvgraph.stages.align.search import nearest_names
from psvgraph.stages.align.vectors import NameVectors

# A phrase recurs when two arguments have it, and one in this many of a large debate.
RECURS_ONE_IN = 1000
# Among fewer arguments too little recurs, so every phrase counts.
FEW_ARGUMENTS = 20


@dataclass(frozen=True)
class Term:
    """`concept` names the node that the phrase evokes, and `anchor` the nearest node of ConceptNet."""

    concept: str
    lemma: str
    anchor: str | None
    literal: bool = True
    noun: str | None = None  # The debate's noun for an adjective or a verb: "violence" for "violent".
    joins: tuple[str, Bond] | None = None  # The debate's commoner word for the same thing, and why.

    @property
    def from_text(self) -> bool:
        return self.concept != self.anchor


@dataclass
class _Usage:
    """How a debate uses one lemma."""

    arguments: int = 0
    nominal_names: Counter[str] = field(default_factory=Counter)

    @property
    def name(self) -> str | None:
        return _commonest(self.nominal_names) if self.nominal_names else None

    @property
    def is_noun(self) -> bool:
        """Mostly so; the parser takes many an adjective for a noun now and then."""
        return self.nominal_names.total() * 5 >= self.arguments * 2


@dataclass(frozen=True)
class Vocabulary:
    lemmas: dict[str, str]  # by spelling
    terms: dict[str, Term]  # by lemma

    def term(self, phrase: Phrase) -> Term | None:
        return self.terms.get(self.lemmas.get(phrase.name, phrase.name))

    def term_named(self, name: str) -> Term | None:
        """The term that spells a ConceptNet name as the debate does: "criminals" for "criminal"."""
        term = self.terms.get(self.lemmas.get(name, name))
        return term if term and term.literal else None


def build_vocabulary(graph: Graph, parsed: Sequence[ParsedText], vectors: NameVectors, join: bool) -> Vocabulary:
    """Compare phrases by lemma, and name each concept by the form that most people wrote."""
    lemmas = _agreed_lemmas(parsed)
    usages = _usages(parsed, lemmas)
    names = {lemma: (usage.is_noun and usage.name) or lemma for lemma, usage in usages.items()}
    known = known_names(graph, [*names, *names.values(), *(_head(lemma) for lemma in names)])
    unknown = [n for lemma, n in names.items() if usages[lemma].is_noun and known.isdisjoint((n, lemma))]
    nearest = nearest_names(graph, unknown, vectors)
    recurs = recurs_from(len(parsed))
    recurring = {lemma for lemma, usage in usages.items() if usage.is_noun and usage.arguments >= recurs}

    terms = {}
    for lemma, name in names.items():
        anchor = next((form for form in (name, lemma) if form in known), nearest.get(name))
        if lemma in recurring:
            terms[lemma] = Term(name, lemma, anchor or (_head(lemma) if _head(lemma) in known else None))
        elif anchor:
            terms[lemma] = Term(anchor, lemma, anchor, literal=name not in nearest)

    nouns = [lemma for lemma in terms if usages[lemma].is_noun]
    # Only a recurring word earns a noun that nobody wrote.
    predicates = {lemma: usages[lemma].arguments >= recurs for lemma in terms if not usages[lemma].is_noun}
    for lemma, noun in find_nouns(graph, predicates, nouns, vectors).items():
        terms.setdefault(noun, Term(noun, noun, noun))
        terms[lemma] = replace(terms[lemma], noun=noun)
    words = [
        Word(lemma, term.concept, lemma if lemma in known else term.anchor, lemma in recurring)
        for lemma in sorted(terms.keys() & usages.keys(), key=lambda lemma: (-usages[lemma].arguments, lemma))
        if (term := terms[lemma]).literal and term.anchor
    ]
    for lemma, joins in find_joins(graph, words if join else [], vectors).items():
        terms[lemma] = replace(terms[lemma], joins=joins)
    return Vocabulary(lemmas, terms)


def recurs_from(arguments: int) -> int:
    return max(2, arguments // RECURS_ONE_IN) if arguments >= FEW_ARGUMENTS else 1


def phrases_in(text: ParsedText) -> Iterable[Phrase]:
    return (phrase for sentence in text.sentences for phrase in sentence.phrases)


def _agreed_lemmas(parsed: Sequence[ParsedText]) -> dict[str, str]:
    """One lemma per spelling, since the parser gives the same word different ones in different places."""
    votes: dict[str, Counter[str]] = defaultdict(Counter)
    for text in parsed:
        for phrase in phrases_in(text):
            votes[phrase.name][phrase.lemma] += 1
    return {name: _commonest(lemmas) for name, lemmas in votes.items()}


def _usages(parsed: Sequence[ParsedText], lemmas: dict[str, str]) -> dict[str, _Usage]:
    usages: dict[str, _Usage] = defaultdict(_Usage)
    for text in parsed:
        for lemma in {lemmas[phrase.name] for phrase in phrases_in(text)}:
            usages[lemma].arguments += 1
        for name in {phrase.name for phrase in phrases_in(text) if phrase.is_nominal}:
            usages[lemmas[name]].nominal_names[name] += 1
    return {lemma: usages[lemma] for lemma in sorted(usages) if lemma not in LIGHT_NOUNS}


def _head(lemma: str) -> str:
    """The noun that the rest narrows: "freedom" in "freedom of speech", "media" in "social media"."""
    for link in LINKS:
        lemma = lemma.partition(f" {link} ")[0]
    return lemma.rpartition(" ")[2]


def _commonest(counts: Counter[str]) -> str:
    return min(counts, key=lambda name: (-counts[name], len(name), name))
