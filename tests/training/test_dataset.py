from collections import Counter

import pytest

from psvgraph.support.errors import InputError
from psvgraph.support.progress import SILENT
from psvgraph.training.dataset import build_dataset
from psvgraph.training.lexicon import TARGETS, VALUES
from psvgraph.training.sources import Instance, Tweet, ValueArgument, read_instances, read_tweets, read_value_arguments

TWEETS = [Tweet(f"t{n}", list(TARGETS.values())[n % 2], n % 3) for n in range(300)]
ARGUMENTS = [
    ValueArgument(f"a{n}", f"issue {n % 2}", ("pro", "con")[n % 4 // 2], frozenset(list(VALUES)[n % 7 : n % 7 + 2]))
    for n in range(200)
]


def sources(part):
    return {word.casefold() for instance in part for word in instance.text.split()}


def everything(data):
    return [instance for part in data for instance in part]


def test_every_source_text_is_in_exactly_one_part():
    again = [Instance(f" T{n}", "parks", 1) for n in range(100)]
    parts = [sources(part) for part in build_dataset(TWEETS, ARGUMENTS, again, seed=0)]
    assert [len(part) for part in parts] == [400, 50, 50]
    assert len(set().union(*parts)) == 500


def test_the_seed_decides_the_set():
    assert build_dataset(TWEETS, ARGUMENTS, [], 1) == build_dataset(TWEETS, ARGUMENTS, [], 1)
    assert sources(build_dataset(TWEETS, [], [], 1).test) != sources(build_dataset(TWEETS, [], [], 2).test)


def test_up_to_four_like_tweets_are_joined_and_an_antonym_turns_their_stance():
    instances = everything(build_dataset(TWEETS, [], [], 0))
    assert {len(instance.text.split()) for instance in instances} == {1, 2, 3, 4}
    kinds = Counter()
    for text, concept, label in instances:
        [(target, stance)] = {TWEETS[int(word[1:])][1:] for word in text.split()}
        assert concept in target.alike + target.opposed
        assert label == (stance if concept in target.alike else 2 - stance)
        kinds[concept in target.alike] += 1
    assert kinds[True] == kinds[False]


def test_an_argument_is_for_its_values_against_their_opposites_and_silent_on_others():
    instances = everything(build_dataset([], ARGUMENTS, [], 0))
    assert len(set(Counter(instance.label for instance in instances).values())) == 1
    for text, concept, label in instances:
        joined = [ARGUMENTS[int(word[1:])] for word in text.split()]
        assert len({(argument.issue, argument.side) for argument in joined}) == 1
        held = [VALUES[value] for argument in joined for value in argument.values]
        assert (label == 2) == any(concept in poles.alike for poles in held)
        assert (label == 0) == any(concept in poles.opposed for poles in held)


def test_arguments_with_no_issue_and_no_values_stay_apart_and_are_kept():
    arguments = [ValueArgument(f"a{n}", "", "", frozenset()) for n in range(10)]
    instances = everything(build_dataset([], arguments, [], 0))
    assert sorted((text, label) for text, _, label in instances) == [(f"a{n}", 1) for n in range(10)]


def test_own_pairs_are_all_kept_as_they_are():
    own = [Instance(f"text {n % 20}", f"concept {n}", n % 3) for n in range(60)]
    assert sorted(everything(build_dataset([], [], own, 0))) == sorted(own)


def test_no_concept_belongs_to_two_values():
    concepts = [concept for poles in VALUES.values() for concept in poles.alike + poles.opposed]
    assert len(concepts) == len(set(concepts))


def test_too_few_texts_are_refused():
    with pytest.raises(InputError, match="at least 10 different texts, and the files have 9"):
        build_dataset(TWEETS[:9], [], [], 0)


@pytest.mark.parametrize(
    ("read", "content", "message"),
    [
        (read_tweets, "text,concept,label\nHi,Atheism,for\nHo,Cats,for", r"Row 3 .* 'Cats' .* hillary clinton"),
        (read_value_arguments, "text,values\nHi,Face|Luck", r"Row 2 .* 'luck' .* hedonism"),
        (read_value_arguments, "text,label\nHi,for", "no column named 'values'"),
        (read_instances, "text,concept,label\nHi,cats,maybe", r"Row 2 .* against, neutral, for"),
        (read_instances, "text,concept,label\n,cats,for", r"Row 2 .* has no text"),
    ],
)
def test_a_row_that_cannot_be_used_is_named(read, content, message, tmp_path):
    (tmp_path / "rows.csv").write_text(content, encoding="utf-8")
    with pytest.raises(InputError, match=message):
        read(tmp_path / "rows.csv", SILENT)
