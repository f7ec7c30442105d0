import pytest

import psvgraph
from psvgraph.evaluation import evaluate_signature
from psvgraph.stages.signature.filters import hypernyms
from psvgraph.support.progress import SILENT


def test_a_concept_above_another_in_the_real_wordnet_is_a_hypernym():
    lemmas = {
        "animals": "animal",
        "dogs": "dog",
        "poodles": "poodle",
        "freedom": "freedom",
        "doomscrolling": "doomscroll",
    }
    assert hypernyms(lemmas, SILENT) == {"animals", "dogs"}


def test_synonyms_do_not_take_each_other_out():
    assert hypernyms({"cars": "car", "automobiles": "automobile"}, SILENT) == set()


def test_a_wrong_wordnet_folder_is_named(monkeypatch, tmp_path):
    monkeypatch.setenv("WNSEARCHDIR", str(tmp_path))
    with pytest.raises(psvgraph.DownloadError, match="WNSEARCHDIR"):
        hypernyms({}, SILENT)


def test_the_filters_combine(core_graph, tmp_path):
    texts = [
        f"Dogs are loyal animals, and {who} should be free to walk dogs in the park." for who in ("we", "you", "I")
    ]
    texts += [f"Dogs bite children in the park and {what} other animals." for what in ("chase", "scare", "hurt")]
    texts += [f"Dogs {verb} in the park all day." for verb in ["bark", "run", "play", "dig", "jump", "sleep"]]
    texts += [
        "Dogs in the park are worse than invoices.",
    ]
    file = tmp_path / "dogs.csv"
    file.write_text("text\n" + "\n".join(f'"{text}"' for text in texts))

    def chosen(*filters):
        return set(evaluate_signature(file, signature="paper", filters=filters).issues[0].concepts)

    everything, narrow, relevant = chosen(), chosen("hypernyms"), chosen("relevance")
    assert {"animals", "invoices", "dogs"} <= everything
    assert {"animals", "invoices", "dogs"} & narrow == {"invoices", "dogs"}
    assert {"animals", "invoices", "dogs"} & relevant == {"animals", "dogs"}
    assert chosen("relevance", "hypernyms") == narrow & relevant
