import os

import onnx

from psvgraph.language.networks.runtime import built_graph
from psvgraph.support import Progress


def test_a_built_model_that_was_damaged_is_built_again(tmp_path, monkeypatch):
    monkeypatch.setenv("PSVGRAPH_CACHE", str(tmp_path))
    model, builds, notes, progress = onnx.ModelProto(doc_string="weights " * 500_000), [], [], Progress()
    progress.note = notes.append

    def load():
        source = tmp_path / "snapshots/revision/model"
        return built_graph("model", source, "stamp", lambda: builds.append(1) or model, progress)

    file = load()
    assert (load(), len(builds), notes) == (file, 1, [])
    with file.open("r+b") as stream:
        stream.seek(1 << 20)
        stream.write(bytes(1 << 20))
    os.utime(file, (0, 0))  # The clock of files may not have moved since it was written.
    assert load().read_bytes() == model.SerializeToString()
    assert notes == [f"The model file {file} is damaged, and is built again."]
