import numpy as np
import pytest
import torch
from transformers import AutoModel, AutoTokenizer

from psvgraph.language.hub import model_file
from psvgraph.language.runtime import open_session
from psvgraph.stages.stance import deberta, reader
from psvgraph.stages.stance.choice import open_model
from psvgraph.stages.stance.layout import lay_out
from psvgraph.stages.stance.model import Case
from psvgraph.support.progress import SILENT

pytestmark = pytest.mark.slow

TEXT = "Hunting feeds my family. But shooting a lion just to hang its head on the wall is disgusting."


def test_the_graph_computes_what_transformers_does(tmp_path):
    for name in ("config.json", "tokenizer_config.json", "tokenizer.json", "model.safetensors"):
        weights = model_file(reader.MODEL, name, SILENT)
    tokenizer = AutoTokenizer.from_pretrained(weights.parent)
    original = AutoModel.from_pretrained(weights.parent, dtype=torch.float32).eval()
    (tmp_path / "graph.onnx").write_bytes(deberta.build(weights, reader.LAYERS, int8=False).SerializeToString())
    session = open_session(tmp_path / "graph.onnx")

    def theirs(text, concept):
        inputs = tokenizer(text, f"{reader.LEAD} {reader.TAIL.replace('it', concept)}", return_tensors="pt")
        states = original(**inputs, output_hidden_states=True).hidden_states
        return inputs.input_ids[0].tolist(), torch.cat([states[n][0] for n in reader.LAYERS], 1).detach().numpy()

    # Long enough to reach the logarithmic position buckets.
    trunk, expected = theirs(" ".join([TEXT] * 9), "it")
    layout = lay_out(trunk, len(trunk) - 5, [trunk[1:3]])
    words = original.embeddings.word_embeddings.weight[layout.tokens].detach().numpy()
    (states,) = session.run(None, {**layout.inputs, "words": words, "readout": np.arange(len(trunk))})
    assert len(trunk) > 160
    assert states == pytest.approx(expected, abs=2e-3)

    # A branch with int8 weights stays close to reading the whole text again for its concept.
    (quick,) = open_model("local").reader().read([Case(TEXT, ("trophy hunting", "family"))])
    whole = [theirs(TEXT, "trophy hunting")[1][-6:-4].mean(axis=0), theirs(TEXT, "family")[1][-5]]
    assert np.corrcoef(quick[0] - quick[1], whole[0] - whole[1])[0, 1] > 0.8


@pytest.mark.parametrize("text", [" ".join([TEXT] * 40), "word " * 1000, "猫" * 900 + " end", "short"])
def test_windows_cover_the_whole_text(text):
    windows = list(open_model("local").reader().windows(text))
    assert "".join(windows) == text
    assert max(len(window.split()) for window in windows) <= reader.WINDOW
