import pytest

from psvgraph.domain import Chosen, ChosenConcept, Evocation, Signature, Stance
from psvgraph.language.kits import ENGLISH, MULTILINGUAL
from psvgraph.stages.stance.counting import LOCAL, OTHERS, mark_counted, thresholds


@pytest.mark.parametrize(
    ("least", "named", "unnamed"),
    [(LOCAL, [False, True, True], [False, False, True]), (OTHERS, [True] * 3, [False] * 3)],
)
def test_only_the_local_model_may_read_between_the_lines(least, named, unnamed):
    concepts = [ChosenConcept("cost", "shared", 1), ChosenConcept("noise", "shared", 1)]
    signature = Signature(concepts, Chosen(concepts, 3), [{"cost": Evocation(0, True)}] * 3)
    column = [Stance((chance, 1 - chance, 0.0), "Quote") for chance in (0.7, 0.9, 0.99)]
    marked = mark_counted({"cost": column, "noise": column}, signature, [least] * 3)
    assert [[each.counted for each in some] for some in marked.values()] == [named, unnamed]


def test_a_model_that_the_user_trained_counts_in_english_alone():
    assert thresholds("trained:roberta", ENGLISH) == thresholds("openai:large", MULTILINGUAL) == OTHERS
    assert min(thresholds("trained:roberta", MULTILINGUAL)) > 1
