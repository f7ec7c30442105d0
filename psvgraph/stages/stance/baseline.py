"""The paper's baseline: an argument takes its own side toward every concept that it evokes."""

from collections.abc import Sequence

from psvgraph.domain import Argument, Debate, Evocation, Signature, Stance, Stances
from psvgraph.language.sentences import ParsedText
from psvgraph.support import InputError

NAME = "baseline"
CAUTION = "The baseline only copies each argument's side onto its concepts. These are not the authors' stances."
NEEDS_SIDES = "Fill in a 'side' column, or use {stance_model} local."


def require_sides(arguments: Sequence[Argument]) -> None:
    if sideless := [argument.id for argument in arguments if argument.side is None]:
        lacking = f"{len(sideless)} have none (the first is {sideless[0]!r})"
        raise InputError(f"The baseline copies each argument's side, but {lacking}.", NEEDS_SIDES)


def baseline_stances(debate: Debate, parsed: Sequence[ParsedText], signature: Signature) -> Stances:
    """The quote is the sentence that evokes the concept."""

    def stance(argument: Argument, text: ParsedText, how: Evocation | None) -> Stance:
        if how is None:
            return Stance((0.0, 1.0, 0.0), None)
        side = (0.0, 0.0, 1.0) if argument.side == "pro" else (1.0, 0.0, 0.0)
        return Stance(side, argument.text if how.sentence is None else text.sentences[how.sentence].text)

    rows = list(zip(debate.arguments, parsed, signature.evoked, strict=True))
    return {name: [stance(a, text, evoked.get(name)) for a, text, evoked in rows] for name in signature.wordings}
