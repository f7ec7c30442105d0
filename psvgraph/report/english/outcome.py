"""A predicted outcome in plain words, the same in the terminal and in the report."""

from psvgraph.domain import TRIVIAL, Outcome, Rebuttal, TrackRecord
from psvgraph.support import listed

LIMITS = (
    "Persuasiveness, from 1 to 6, is judged by the wording and the length of an argument, and not by whether "
    "it is true. A rebuttal is shown only where it fits one argument clearly better than any other. So most replies "
    "are missed, and an argument that is shown without one may well have been answered."
)


def verdict(outcome: Outcome) -> str:
    chance = f"{outcome.probability:.0%}"
    if not outcome.too_close_to_call:
        return f"The {outcome.likely_winner} side is likely to win, with a probability of {chance}."
    if chance == "50%":
        return "Too close to call. The model leans to neither side."
    alike = outcome.accuracy_alike
    doubt = "" if alike and "majority" in alike.beats else ", but it has not proved itself on such debates"
    return f"Too close to call. The model leans to the {outcome.likely_winner} side, at {chance}{doubt}."


def track_record(outcome: Outcome) -> str:
    sentences = [f"On {measured(outcome.accuracy, 'debates that it had not seen')}"]
    alike = f"{'with' if outcome.polled else 'without'} a poll beforehand, like this one"
    if outcome.accuracy_alike is None:
        sentences.append(f"It was not tested on enough debates {alike}.")
    elif outcome.accuracy_alike.debates < outcome.accuracy.debates:
        sentences.append(f"On the {measured(outcome.accuracy_alike, alike)}")
    sentences.append(f"It learnt from {listed(outcome.trained_on)}, and may do worse on other kinds of debate.")
    return " ".join(sentences)


def measured(record: TrackRecord, which: str) -> str:
    figure = f"{record.accuracy:.0%} of the time (likely {100 * record.low:.0f}\N{EN DASH}{record.high:.0%})"
    unbeaten = [
        f"{TRIVIAL[name]} ({share:.0%})" for name, share in record.baselines.items() if name not in record.beats
    ]
    against = f"not clearly better than {', or '.join(unbeaten)}" if unbeaten else "better than the trivial rules"
    return f"{record.debates} {which}, the model was right {figure}. That is {against}."


def clash(rebuttal: Rebuttal) -> str:
    return f"They take opposite stances on {listed(rebuttal.concepts)}." if rebuttal.concepts else ""
