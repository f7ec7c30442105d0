import numpy as np
import pytest
import torch
from transformers import AutoModel, AutoTokenizer

from benchmarks.stance.examples import Example
from benchmarks.stance.network import Network
from psvgraph.language.kits import ENGLISH
from psvgraph.language.networks.changes import changes_in
from psvgraph.language.networks.hub import model_file
from psvgraph.language.networks.layout import lay_out, stacked
from psvgraph.language.networks.runtime import open_session
from psvgraph.stages.stance import deberta, prompt
from psvgraph.stages.stance.choice import open_model
from psvgraph.stages.stance.model import Case
from psvgraph.support.progress import SILENT

pytestmark = pytest.mark.slow

TEXT = "Hunting feeds my family. But shooting a lion just to hang its head on the wall is disgusting."


def test_the_graph_computes_what_transformers_does(tmp_path):
    for name in ("config.json", "tokenizer_config.json", "tokenizer.json", "model.safetensors"):
        weights = model_file(ENGLISH.stance_reader, name, SILENT)
    tokenizer = AutoTokenizer.from_pretrained(weights.parent)
    original = AutoModel.from_pretrained(weights.parent, dtype=torch.float32).eval()
    inputs = tokenizer(" ".join([TEXT] * 9), prompt.HYPOTHESIS, return_tensors="pt")
    trunk = inputs.input_ids[0].tolist()
    expected = original(**inputs, output_hidden_states=True).hidden_states[3].detach().numpy()
    assert len(trunk) > 160  # Long enough to reach the logarithmic position buckets.

    for branches in ([trunk[1:3]], []):
        graph = deberta.build(weights, 3, int8=False, branches=bool(branches))
        (tmp_path / "graph.onnx").write_bytes(graph.SerializeToString())
        given = stacked([lay_out(trunk, len(trunk) - 4, branches)])
        words = original.embeddings.word_embeddings.weight[torch.tensor(given.pop("tokens"))].detach().numpy()
        feed = {**given, "words": words, "readout": np.arange(len(trunk))}
        assert open_session(tmp_path / "graph.onnx").run(None, feed)[0] == pytest.approx(expected, abs=2e-3)


def test_the_shipped_changes_give_in_the_graph_what_they_gave_in_the_recipe(tmp_path, monkeypatch):
    question, concepts = "Should we ban hunting?", ("hunting", "trophy hunting", "bus fares", "my own family")
    network = Network(ENGLISH)
    network.load_state_dict(
        {name: torch.tensor(each) for name, each in np.load(ENGLISH.file("stance-reader")).items()}, strict=False
    )
    with torch.no_grad(), torch.autocast("cpu", torch.bfloat16):
        fitted = network.logits([Example(question, TEXT, dict.fromkeys(concepts, (1, 1.0)))])[
            ENGLISH.stance_layers
        ].numpy()
    shipped, cases = open_model("local").reader(), [Case(TEXT, concepts, question)]
    clear = np.ptp(fitted, axis=1) > 8
    assert clear.sum() >= 2
    assert shipped.read(cases)[0][clear] == pytest.approx(fitted[clear], abs=1.5)  # It rounds to 8 bits.

    weights = model_file(ENGLISH.stance_reader, "model.safetensors", SILENT)
    graph = deberta.build(weights, ENGLISH.stance_layers, int8=False, changes=changes_in(ENGLISH.file("stance-reader")))
    (tmp_path / "graph.onnx").write_bytes(graph.SerializeToString())
    monkeypatch.setattr(shipped._encoder, "_session", open_session(tmp_path / "graph.onnx"))
    assert shipped.read(cases)[0] == pytest.approx(fitted, abs=0.3)  # The recipe rounds to 16.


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
