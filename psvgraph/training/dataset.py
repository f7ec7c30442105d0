"""The paper's synthetic set and the user's own pairs, split 80/10/10."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from random import Random
from typing import NamedTuple, TypeVar

from psvgraph.domain import AGAINST, FOR, NEUTRAL
from psvgraph.support import InputError
from psvgraph.training.lexicon import VALUES
from psvgraph.training.sources import Instance, Tweet, ValueArgument

T = TypeVar("T")
_FEWEST_TEXTS = 10
_OPPOSITE = {AGAINST: FOR, NEUTRAL: NEUTRAL, FOR: AGAINST}
_GROUP_SIZES = {1: 8, 2: 4, 3: 2, 4: 1}  # Each size, and its weight in the draw.


class Dataset(NamedTuple):
    """Each part is in random order."""

    train: list[Instance]
    development: list[Instance]
    test: list[Instance]


def build_dataset(
    tweets: Sequence[Tweet], arguments: Sequence[ValueArgument], own: Sequence[Instance], seed: int
) -> Dataset:
    """Source texts are split before they are joined or given concepts, so that none is in two parts."""
    dice = Random(seed)
    parts = []
    for texts in _split((_plain(row.text) for rows in (tweets, arguments, own) for row in rows), dice):
        part = [
            *_from_tweets([row for row in tweets if _plain(row.text) in texts], dice),
            *_from_arguments([row for row in arguments if _plain(row.text) in texts], dice),
            *(row for row in own if _plain(row.text) in texts),
        ]
        dice.shuffle(part)
        parts.append(part)
    return Dataset(*parts)


def _plain(text: str) -> str:
    return " ".join(text.casefold().split())


def _split(texts: Iterable[str], dice: Random) -> tuple[set[str], set[str], set[str]]:
    distinct = sorted(set(texts))
    if len(distinct) < _FEWEST_TEXTS:
        raise InputError(
            f"Splitting 80/10/10 takes at least {_FEWEST_TEXTS} different texts, and the files have {len(distinct)}. "
            "Add more: a useful model takes thousands."
        )
    dice.shuffle(distinct)
    tenth = len(distinct) // 10
    return set(distinct[2 * tenth :]), set(distinct[:tenth]), set(distinct[tenth : 2 * tenth])


def _from_tweets(tweets: Sequence[Tweet], dice: Random) -> Iterator[Instance]:
    for group in _groups(tweets, lambda tweet: (tweet.target, tweet.label), dice):
        text, (_, target, label) = " ".join(tweet.text for tweet in group), group[0]
        yield Instance(text, dice.choice(target.alike), label)
        yield Instance(text, dice.choice(target.opposed), _OPPOSITE[label])


def _from_arguments(arguments: Sequence[ValueArgument], dice: Random) -> Iterator[Instance]:
    # An argument with no issue has nothing that it is known to go with.
    for group in _groups(arguments, lambda argument: (argument.issue or argument.text, argument.side), dice):
        text = " ".join(argument.text for argument in group)
        held = {value for argument in group for value in argument.values}
        if held:
            yield Instance(text, dice.choice(VALUES[dice.choice(sorted(held))].alike), FOR)
            yield Instance(text, dice.choice(VALUES[dice.choice(sorted(held))].opposed), AGAINST)
        if absent := sorted(VALUES.keys() - held):
            # From both poles, or else "pollution" would never be neutral and the concept would give the label away.
            poles = VALUES[dice.choice(absent)]
            yield Instance(text, dice.choice(poles.alike + poles.opposed), NEUTRAL)


def _groups(rows: Sequence[T], key: Callable[[T], Hashable], dice: Random) -> Iterator[list[T]]:
    """Every row once, in random groups of up to four that have the same key."""
    by_key = defaultdict(list)
    for row in rows:
        by_key[key(row)].append(row)
    for left in by_key.values():
        dice.shuffle(left)
        while left:
            [size] = dice.choices(list(_GROUP_SIZES), list(_GROUP_SIZES.values()))
            yield left[-size:]
            del left[-size:]
