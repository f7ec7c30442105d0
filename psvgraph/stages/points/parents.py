"""Puts each claim under the topic that it is about."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from psvgraph.domain import FOR, FoundPoint
from psvgraph.stages.points.matcher import Matcher

# A topic's total takes in its claims' makers. So the matcher must count this share of them for the topic as it is.
_WITHIN = 0.3
_ABOUT = 0.65  # The reader must be this sure that the claim itself is about the topic.


def with_parents(points: Sequence[FoundPoint], taken: Sequence[FoundPoint], matcher: Matcher) -> list[FoundPoint]:
    """`parent` becomes the text of a topic among the `points` or the `taken` ones. A claim may have none."""
    topics = [each for each in (*points, *taken) if each.kind == "topic"]
    return [replace(each, parent=_topic_of(each, topics, matcher)) if each.kind == "claim" else each for each in points]


def _topic_of(claim: FoundPoint, topics: Sequence[FoundPoint], matcher: Matcher) -> str | None:
    """Of those that enough of its makers write about, the one that the reader best sees in the claim itself."""
    makers = matcher.on_sample(claim).makers
    shares = {topic: matcher.on_sample(topic, makers).makers[makers].mean() for topic in topics}
    holding = [topic for topic in topics if shares[topic] >= _WITHIN]
    about = np.exp(matcher.read([(claim.text, matcher.query(topic).statement) for topic in holding]))[:, FOR]
    fits = {topic.text: chance * shares[topic] for topic, chance in zip(holding, about, strict=True) if chance > _ABOUT}
    return max(fits, key=lambda text: fits[text], default=None)
