import json
import re
import shutil

import numpy as np
import pytest
import torch
from safetensors.torch import load_file, save_file

from psvgraph.stages.stance.model import Case
from psvgraph.stages.stance.trained.model import TrainedModel
from psvgraph.support.errors import DownloadError, InputError
from psvgraph.support.progress import Progress
from psvgraph.training import fitting, train_stance
from psvgraph.training.dataset import build_dataset
from psvgraph.training.loss import stance_loss
from psvgraph.training.sources import read_instances


class Notes(Progress):
    def __init__(self):
        self.text = ""

    def note(self, message):
        self.text += message + "\n"

    def losses(self):
        return [float(loss) for loss in re.findall(r"loss is (\d\.\d+)", self.text)]


@pytest.fixture
def train(base, pairs, tmp_path):
    """A very short run, into tmp_path/model."""
    return lambda **more: train_stance(tmp_path / "model", **{"pairs": pairs, "base_model": base, "limit": 8, **more})


def best_check(result):
    return json.loads((result.folder / "psvgraph-model.json").read_bytes())["training"]["best_check"]


def development_loss(result, pairs):
    """Of the weights that were saved."""
    part = build_dataset([], [], read_instances(pairs, Progress()), seed=0).development
    rows = np.vstack(TrainedModel(result.folder).predict([Case(text, (concept,)) for text, concept, _ in part]))
    return stance_loss(torch.tensor(rows), torch.tensor([pair.label for pair in part]), (1, 1, 1)).item() / len(part)


def test_the_command_trains_on_all_three_kinds_of_file(cli, base, pairs, tmp_path):
    tweets, values, out = tmp_path / "tweets.csv", tmp_path / "values.csv", tmp_path / "new" / "model"
    tweets.write_text("text,concept,label\n" + f"{'love ' * 40},Atheism,for\n", encoding="utf-8")
    values.write_text("text,values\nhate,Face|Hedonism\n", encoding="utf-8")
    files = "--semeval", tweets, "--valueeval", values, "--pairs", pairs
    result = cli("train", "stance", *files, "--base-model", base, "--limit", 16, "--out", out)
    assert result.exit_code == 0, result.output
    assert re.match(rf"{re.escape(TrainedModel(out).name)} has macro F1 \d\.\d\d on 2 test pairs", result.stdout)
    assert sum(map(int, re.search(r"(\d+) training, (\d+) development and (\d+)", result.stderr).groups())) == 215
    assert "training pairs are too long for the model" in result.stderr


def test_the_same_seed_gives_the_same_model_and_another_replaces_it(train, tmp_path):
    first = train().stance_model
    assert train().stance_model == first
    assert train(seed=1).stance_model == TrainedModel(tmp_path / "model").name != first
    assert [path.name for path in tmp_path.iterdir()] == ["model"]


def test_training_stops_when_checks_bring_nothing_and_keeps_the_best_weights(train, pairs, monkeypatch):
    monkeypatch.setattr(fitting, "CHECK_EVERY", 8)
    monkeypatch.setattr(fitting, "LEARNING_RATE", 0.01)
    notes = Notes()
    result = train(limit=1000, progress=notes)
    best = best_check(result)
    assert round(best["loss"], 4) == min(notes.losses())
    assert len(notes.losses()) == best["instances"] // 8 + fitting.PATIENCE
    assert development_loss(result, pairs) == pytest.approx(best["loss"], abs=1e-6)


@pytest.mark.parametrize("loss", ["paper", "cross-entropy"])
def test_a_model_that_gives_one_answer_is_warned_of_and_one_that_learnt_is_not(train, monkeypatch, loss):
    monkeypatch.setattr(fitting, "HALF_PRECISION", True)
    for rate, collapsed in ((0, True), (3e-3, False)):
        monkeypatch.setattr(fitting, "LEARNING_RATE", rate)
        notes = Notes()
        result = train(limit=160 if collapsed else 800, loss=loss, progress=notes)
        assert ("it has learnt nothing" in notes.text) == bool(result.collapsed_to) == collapsed
        assert (result.test.macro_f1 < 0.4) == collapsed


def test_the_best_of_several_runs_is_kept(train, pairs):
    notes = Notes()
    result = train(runs=3, limit=168, progress=notes)
    assert len(set(notes.losses())) == 3
    assert development_loss(result, pairs) == pytest.approx(min(notes.losses()), abs=1e-4)


def test_frozen_layers_stay_as_they_were(train, base):
    before, after = load_file(base / "model.safetensors"), load_file(train(freeze=1).folder / "model.safetensors")
    changed = {name for name in before.keys() & after.keys() if not torch.equal(before[name], after[name])}
    assert changed
    assert all(".layer.1." in name for name in changed)


def test_a_head_with_three_outputs_is_kept(train, tmp_path):
    first = shutil.copytree(train().folder, tmp_path / "first")
    heads = [
        load_file(folder / "model.safetensors")["classifier.out_proj.weight"]
        for folder in (first, train(base_model=first, seed=1).folder)
    ]
    assert torch.allclose(*heads, atol=1e-3)


def test_an_interrupted_run_leaves_the_old_model_and_nothing_else(train, tmp_path):
    class Interrupts(Progress):
        def note(self, message):
            if "(1.33, 1.0, 1.0)" in message:
                raise KeyboardInterrupt

    old = train().stance_model
    with pytest.raises(KeyboardInterrupt):
        train(ensemble=True, progress=Interrupts())
    assert [path.name for path in tmp_path.iterdir()] == ["model"]
    model = TrainedModel(tmp_path / "model")
    model.load(Progress())
    assert model.name == old


@pytest.mark.parametrize("files", [["notes.txt"], ["config.json"], ["psvgraph-model.json", "notes.txt"]])
def test_a_folder_with_other_files_is_never_replaced(train, tmp_path, files):
    (tmp_path / "model").mkdir()
    for name in files:
        (tmp_path / "model" / name).touch()
    with pytest.raises(InputError, match="holds something other than a model"):
        train()
    assert {path.name for path in (tmp_path / "model").iterdir()} == set(files)


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"pairs": None}, "nothing to train on"),
        ({"runs": 0}, "Give `runs` 1 or more"),
        ({"limit": 0}, "Give `limit` 1 or more"),
        ({"loss": "hinge"}, "Give `loss` paper or cross-entropy"),
        ({"freeze": 3}, "has 2 layers"),
    ],
)
def test_settings_that_cannot_work_are_refused(train, settings, message):
    with pytest.raises(InputError, match=message):
        train(**settings)


def pickled(folder):
    torch.save(load_file(folder / "model.safetensors"), folder / "pytorch_model.bin")
    (folder / "model.safetensors").unlink()


def test_the_default_base_model_is_read_from_the_cache_in_its_older_format(base, pairs, tmp_path, monkeypatch):
    repository = tmp_path / "models" / "models--cardiffnlp--twitter-roberta-base-sentiment-latest"
    pickled(shutil.copytree(base, repository / "snapshots" / ("0" * 40)))
    (repository / "refs").mkdir()
    (repository / "refs" / "main").write_text("0" * 40, encoding="utf-8")
    monkeypatch.setenv("PSVGRAPH_CACHE", str(tmp_path))
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_OFFLINE", True)
    by_default = train_stance(tmp_path / "one", pairs=pairs, limit=8)
    assert by_default.stance_model == train_stance(tmp_path / "two", pairs=pairs, base_model=base, limit=8).stance_model
    with pytest.raises(DownloadError, match="is not a folder, and could not be downloaded"):
        train_stance(tmp_path / "three", pairs=pairs, base_model="no/model")


def with_own_code(folder):
    config = {"model_type": "own", "auto_map": {"AutoConfig": "own.Config"}}
    (folder / "config.json").write_text(json.dumps(config), encoding="utf-8")
    (folder / "own.py").write_text("raise SystemExit('This must never run.')", encoding="utf-8")


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (pickled, "other formats are not read"),
        (with_own_code, "cannot classify texts"),
        (lambda folder: (folder / "model.safetensors").write_bytes(b"cut off"), "is damaged"),
        (lambda folder: save_file({"other": torch.ones(1)}, folder / "model.safetensors"), "do not fit"),
        (lambda folder: [(folder / name).unlink() for name in ("vocab.json", "merges.txt")], "has no vocabulary"),
    ],
)
def test_a_base_model_that_cannot_be_used_says_why(train, base, tmp_path, change, message):
    folder = shutil.copytree(base, tmp_path / "base")
    change(folder)
    with pytest.raises(InputError, match=message):
        train(base_model=folder)
