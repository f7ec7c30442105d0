"""The stage as a whole: from texts and concepts to stances with their quotes."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from psvgraph.domain import SURE, Known, Probabilities, Stance, rounded, stance_values
from psvgraph.language.embedding import Embedder
from psvgraph.stages.stance.chat import ChatStances
from psvgraph.stages.stance.evidence import Claim, best_sentences
from psvgraph.stages.stance.local import LocalModel
from psvgraph.stages.stance.model import Case, StanceModel

Sentences = Mapping[str, tuple[str, ...]]  # by text


def quoted_stances(cases: Sequence[Case], sentences: Sentences, model: StanceModel, embedder: Embedder) -> Known:
    """The cases are on one issue."""
    languages = {text: case.language for case in cases for text in (case.text, *sentences[case.text])}

    def predict(some: Sequence[Case]) -> list[Probabilities]:
        some = [replace(case, issue=cases[0].issue, language=languages[case.text]) for case in some]
        return model.predict(some, embedder) if isinstance(model, LocalModel) else model.predict(some)

    chat = model if isinstance(model, ChatStances) else None
    stances, claims = {}, {}
    for case, rows in zip(cases, map(rounded, predict(cases)), strict=True):
        for concept, row, value in zip(case.concepts, rows.tolist(), stance_values(rows).tolist(), strict=True):
            stances[case.text, concept] = Stance(tuple(row), None, bool(chat and chat.is_bare(case, concept)))
            if value:
                claims[case.text, concept] = Claim(sentences[case.text] or (case.text,), concept, value)
    # A chat model would be paid for every sentence, and no finding shows the quote of an unsure stance.
    judged = {pair: claim for pair, claim in claims.items() if not chat and max(stances[pair].probabilities) >= SURE}
    quotes: dict[tuple[str, str], str] = {}
    for some, judge in ((judged, predict), ({p: c for p, c in claims.items() if p not in judged}, None)):
        quotes.update(zip(some, best_sentences(list(some.values()), embedder, judge), strict=True))
    return {pair: stance._replace(quote=quotes[pair]) if pair in quotes else stance for pair, stance in stances.items()}
