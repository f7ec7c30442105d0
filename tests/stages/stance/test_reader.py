import numpy as np
import pytest
import torch
from safetensors.torch import load_file
from scipy.special import softmax
from transformers import BertConfig, BertModel, DebertaV2Config, DebertaV2Model

from benchmarks.readers.network import Network
from benchmarks.readers.tokens import of_pairs, of_stances
from benchmarks.readers.training import logits_of
from psvgraph.language.kits import ENGLISH, MULTILINGUAL, PLAIN_VECTORS
from psvgraph.language.networks import transformer
from psvgraph.language.networks.changes import head_in
from psvgraph.language.networks.hub import model_files
from psvgraph.language.networks.layout import lay_out, stacked
from psvgraph.language.networks.runtime import open_session, open_tokenizer
from psvgraph.stages.points.pieces import for_grader
from psvgraph.stages.points.reader import Read
from psvgraph.stages.stance import prompt
from psvgraph.stages.stance.choice import open_model
from psvgraph.stages.stance.model import Case
from psvgraph.support.progress import SILENT

pytestmark = pytest.mark.slow

TEXT = "Hunting feeds my family. But shooting a lion just to hang its head on the wall is disgusting."
SIZE = {"hidden_size": 384, "intermediate_size": 1536, "num_hidden_layers": 2}
DEBERTA = {"vocab_size": 128100, "num_attention_heads": 6, "position_biased_input": False, "share_att_key": True}
DEBERTA |= {
    "relative_attention": True,
    "position_buckets": 256,
    "norm_rel_ebd": "layer_norm",
    "pos_att_type": "p2c|c2p",
}


@pytest.mark.parametrize(("is_deberta", "branches"), [(True, True), (True, False), (False, True), (False, False)])
def test_the_graph_computes_what_transformers_does(tmp_path, is_deberta, branches):
    weights, tokenizer = model_files((ENGLISH.point_reader if is_deberta else PLAIN_VECTORS).model, SILENT)
    original = DebertaV2Model(DebertaV2Config(**SIZE, **DEBERTA)) if is_deberta else BertModel(BertConfig(**SIZE))
    original.load_state_dict({name.removeprefix("deberta."): x for name, x in load_file(weights).items()}, strict=False)
    trunk = open_tokenizer(tokenizer).encode(" ".join([TEXT] * 9), prompt.HYPOTHESIS).ids
    assert len(trunk) > 160  # Long enough to reach the logarithmic position buckets.
    expected = original.eval()(torch.tensor([trunk])).last_hidden_state.detach().numpy()

    (tmp_path / "graph.onnx").write_bytes(transformer.build(weights, 2, False, {}, branches).SerializeToString())
    given, session = (
        stacked([lay_out(trunk, len(trunk) - 4, [trunk[1:3]] * branches)]),
        open_session(tmp_path / "graph.onnx"),
    )
    words = original.embeddings.word_embeddings.weight[given["tokens"]]
    if not is_deberta:
        words = words + original.embeddings.position_embeddings.weight[given["positions"]]
    given |= {"words": words.detach().numpy(), "types": 0 * given["tokens"], "readout": np.arange(len(trunk))}
    (states,) = session.run(None, {each.name: given[each.name] for each in session.get_inputs()})
    assert states == pytest.approx(expected, abs=2e-3)


def as_fitted(tuned, tokens_of, lessons, slots):
    """The chances that the recipe's own network gives with the shipped changes."""
    weights, tokenizer = model_files(tuned.model, SILENT)
    network = Network(weights, tuned.layers, changes=tuned.changes)
    for parameter, values in zip(network.head.parameters(), *head_in(tuned.changes, tuned.layers), strict=True):
        parameter.data = torch.tensor(values / tuned.temperature).to(parameter)
    return softmax(logits_of(network, tokens_of(lessons, tokenizer), slots), axis=2)


def test_the_shipped_changes_give_in_eight_bits_what_they_give_in_pytorch():
    question, concepts = "Should we ban hunting?", ("hunting", "trophy hunting", "bus fares", "my own family")
    (fitted,) = as_fitted(ENGLISH.stance_reader, of_stances, [(question, TEXT, concepts)], len(concepts))
    (logits,) = open_model("local").reader().read([Case(TEXT, concepts, question)])
    assert softmax(logits, axis=1) == pytest.approx(fitted, abs=0.12)
    assert len(set(fitted.argmax(axis=1))) > 1

    pairs = [for_grader(text, is_topic=True) for text in ("Spielplätze", "immer wieder", "Bereichen")]
    graded = np.exp(Read(MULTILINGUAL, MULTILINGUAL.grader)(pairs))
    assert graded == pytest.approx(as_fitted(MULTILINGUAL.grader, of_pairs, pairs, 1)[:, 0], abs=0.12)
    assert (graded[:, 0] > 0.5).tolist() == [False, True, True]


def test_texts_that_share_a_run_get_what_they_get_alone():
    concepts = ("cats", "the price of cat food", "dogs", "a very " * 5 + "long concept")
    cases = [Case(f"I {verb} cats.", concepts[:n]) for verb in ("love", "hate", "feed") for n in range(5)]
    read = open_model("local").reader().read
    assert [each.tolist() for each in read(cases)] == [read([case])[0].tolist() for case in cases]


@pytest.mark.parametrize("text", [" ".join([TEXT] * 40), "word " * 1000, "猫" * 900 + " end", "short"])
def test_windows_cover_the_whole_text(text):
    windows = list(open_model("local").reader().prompts.windows(text))
    assert "".join(windows) == text
    assert max(len(window.split()) for window in windows) <= prompt.WINDOW
