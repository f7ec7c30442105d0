"""The paper's baseline: an argument takes its own side toward every concept that it evokes."""

from collections.abc import Sequence

from psvgraph.domain.debate import Argument, Debate
from psvgraph.domain.stances import Stance
from psvgraph.graph.connection import Graph
from psvgraph.graph.stances import add_stances
from psvgraph.language.parsing import ParsedText
from psvgraph.support.batches import batches
from psvgraph.support.errors import InputError

NAME = "baseline"
CAUTION = "The baseline only copies each argument's side onto its concepts. These are not the authors' stances."
_NEUTRAL = Stance((0.0, 1.0, 0.0), None)


def require_sides(arguments: Sequence[Argument]) -> None:
    if sideless := [argument.id for argument in arguments if argument.side is None]:
        raise InputError(
            f"The baseline copies each argument's side, but {len(sideless)} have none (the first is "
            f"{sideless[0]!r}). Fill in a 'side' column, or use --stance-model local."
        )


def store_baseline(
    graph: Graph, uid: str, debate: Debate, parsed: Sequence[ParsedText], concepts: Sequence[str]
) -> None:
    """Give every argument of an aligned draft its stances. The quote is the sentence that evokes the concept."""
    for batch in batches(list(zip(debate.arguments, parsed, strict=True))):
        rows = graph.read("pipeline/stances/evoked", uid=uid, ids=[argument.id for argument, _ in batch])
        evoked = {row["id"]: dict(row["evoked"]) for row in rows}
        stances = {}
        for argument, text in batch:
            side = (0.0, 0.0, 1.0) if argument.side == "pro" else (1.0, 0.0, 0.0)
            held = {
                concept: Stance(side, argument.text if sentence is None else text.sentences[sentence].text)
                for concept, sentence in evoked[argument.id].items()
            }
            stances[argument.id] = {concept: held.get(concept, _NEUTRAL) for concept in concepts}
        add_stances(graph, uid, NAME, stances)
