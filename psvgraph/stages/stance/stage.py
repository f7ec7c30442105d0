"""The stage as a whole: from texts and concepts to stances with their quotes."""

from collections.abc import Mapping, Sequence

from psvgraph.domain import Known, Stance, rounded, stance_values
from psvgraph.language.embedding import Embedder
from psvgraph.stages.stance.chat import ChatStances
from psvgraph.stages.stance.evidence import Claim, best_sentences
from psvgraph.stages.stance.model import Case, StanceModel

Sentences = Mapping[str, tuple[str, ...]]  # by text


def quoted_stances(cases: Sequence[Case], sentences: Sentences, model: StanceModel, embedder: Embedder) -> Known:
    chat = model if isinstance(model, ChatStances) else None
    stances, claims = {}, {}
    for case, rows in zip(cases, map(rounded, model.predict(cases)), strict=True):
        for concept, row, value in zip(case.concepts, rows.tolist(), stance_values(rows).tolist(), strict=True):
            stances[case.text, concept] = Stance(tuple(row), None, bool(chat and chat.is_bare(case, concept)))
            if value:
                claims[case.text, concept] = Claim(sentences[case.text] or (case.text,), concept, value)
    judge = None if chat else model  # It would be paid for every sentence.
    quotes = dict(zip(claims, best_sentences(list(claims.values()), embedder, judge), strict=True))
    return {pair: stance._replace(quote=quotes.get(pair)) for pair, stance in stances.items()}
