"""The paper's optional filters (A.1), which take concepts out of a signature."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from psvgraph.chat.labels import read_label
from psvgraph.chat.model import ChatModel, ask
from psvgraph.chat.questions import UNTRUSTED, Question, conversation, fields
from psvgraph.domain import Debate
from psvgraph.language.embedding import load_embedder
from psvgraph.support import SILENT, InputError, Progress

FILTERS = ("hypernyms", "relevance")
RELEVANT = 0.1  # the least cosine of a concept and its debate
_MOST_ARGUMENTS = 500  # enough to say what a debate is about
_TASK = (
    "Arguments in a debate are to be compared by the concepts that they touch. Say whether a concept has a bearing "
    "on the debate: whether people arguing about it would have reason to bring it up. Reasons, consequences, values "
    f"and the people affected all count. {UNTRUSTED} Reply with exactly one word: yes or no."
)


@dataclass(frozen=True)
class Filters:
    """Relevance is judged by `chat`, or else by sentence vectors."""

    names: tuple[str, ...] = ()
    chat: ChatModel | None = None

    def rejected(self, debate: Debate, lemmas: Mapping[str, str], progress: Progress) -> dict[str, set[str]]:
        """For each filter, the concepts that it would take out. Each filter sees them all, so order is no matter."""
        found = {}
        if "hypernyms" in self.names:
            found["hypernyms"] = hypernyms(lemmas, progress)
        if "relevance" in self.names:
            names = list(lemmas)
            kept = _asked(self.chat, debate, names, progress) if self.chat else closeness(debate, names) >= RELEVANT
            found["relevance"] = {name for name, keep in zip(names, kept, strict=True) if not keep}
        return found


NO_FILTERS = Filters()


def choose_filters(names: Iterable[str], chat: ChatModel | None, progress: Progress = SILENT) -> Filters:
    """Check the names, and that what the filters need is at hand."""
    wanted = {names} if isinstance(names, str) else set(names)
    if unknown := wanted - set(FILTERS):
        raise InputError(f"There is no filter {min(unknown)!r}.", "Give {filters} hypernyms or relevance.")
    if "hypernyms" in wanted:
        hypernyms({}, progress)
    return Filters(tuple(sorted(wanted)), chat if "relevance" in wanted else None)


def hypernyms(lemmas: Mapping[str, str], progress: Progress) -> set[str]:
    """The concepts whose first WordNet sense lies above that of another. One that WordNet lacks is never among them."""
    from psvgraph.language.english.wordnet import load_wordnet

    wordnet = load_wordnet(progress)
    senses = {name: found[0] for name, lemma in lemmas.items() if (found := wordnet.synsets(lemma.replace(" ", "_")))}
    above = {each for sense in senses.values() for path in sense.hypernym_paths() for each in path[:-1]}
    return {name for name, sense in senses.items() if sense in above}


def closeness(debate: Debate, concepts: Sequence[str]) -> np.ndarray:
    """Each concept's cosine with the mean of the debate's arguments."""
    embedder = load_embedder()
    step = -(-len(debate.arguments) // _MOST_ARGUMENTS)
    topic = embedder.embed([argument.text for argument in debate.arguments[::step]]).mean(axis=0)
    return np.asarray(embedder.embed(concepts) @ topic / np.linalg.norm(topic))


def _asked(chat: ChatModel, debate: Debate, concepts: Sequence[str], progress: Progress) -> list[bool]:
    if not debate.question:
        raise InputError("A chat model needs the question under debate to judge relevance.", "Give it with {issue}.")
    questions = [
        Question(
            conversation(_TASK, fields(debate=debate.question, concept=concept)),
            lambda reply: read_label(reply, (("no",), ("yes",))).probabilities[1] > 0.5,
            about=concept,
            answer_tokens=2,
            stand_in=True,
        )
        for concept in concepts
    ]
    return ask(chat, questions, "the relevance of concepts", progress)
