import json
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from psvgraph.stages.stance.model import Case
from psvgraph.stages.stance.trained.model import TrainedModel
from psvgraph.support.errors import InputError

CASES = [Case("well hate today", ("parks", "taxes")), Case("now", ()), Case("here love again", ("buses",))]


def test_the_ensemble_learns_the_task(ensemble):
    assert ensemble.test.macro_f1 > 0.9
    assert [rows.argmax(axis=1).tolist() for rows in TrainedModel(ensemble.folder).predict(CASES)] == [[0, 0], [], [2]]


def test_the_ensemble_is_the_mean_of_three_members_with_their_own_class_weights(ensemble):
    members = sorted(ensemble.folder.glob("member-*"))
    manifests = [json.loads((member / "psvgraph-model.json").read_bytes()) for member in members]
    assert [each["training"]["class_weights"] for each in manifests] == [[1, 1, 1], [1.33, 1, 1], [1, 1, 1.33]]
    mean = np.mean([TrainedModel(member).predict(CASES)[0] for member in members], axis=0)
    assert TrainedModel(ensemble.folder).predict(CASES)[0] == pytest.approx(mean)


def test_only_safetensors_and_json_are_saved(ensemble):
    assert {file.suffix for file in ensemble.folder.rglob("*") if file.is_file()} == {".json", ".safetensors"}


def test_the_name_follows_the_weights_and_not_the_place(ensemble, tmp_path):
    assert TrainedModel(shutil.copytree(ensemble.folder, tmp_path / "copy")).name == ensemble.stance_model
    assert len({TrainedModel(folder).name for folder in (ensemble.folder, *ensemble.folder.glob("member-*"))}) == 4


def test_a_stance_at_the_end_of_a_long_text_is_found(ensemble):
    opening = "well saw today again really " * 20
    silent, late = TrainedModel(ensemble.folder).predict(
        [Case(opening, ("parks",)), Case(opening + "now here " * 20 + "hate now here", ("parks",))]
    )
    assert (silent.argmax(), late.argmax()) == (1, 0)


def test_a_concept_is_never_cut(ensemble):
    with pytest.raises(InputError, match="too long for this model"):
        TrainedModel(ensemble.folder).predict([Case("love", ("parks " * 40,))])


def test_two_threads_get_the_same_answers_as_one(ensemble):
    model = TrainedModel(ensemble.folder)
    work = [[Case("well " * count + "love", ("parks", "taxes"))] for count in range(0, 80, 10)]
    with ThreadPoolExecutor(2) as pool:
        assert np.array_equal(list(pool.map(model.predict, work)), [model.predict(cases) for cases in work])


@pytest.mark.parametrize(
    ("file", "content", "message"),
    [
        ("psvgraph-model.json", None, "is not a stance model"),
        ("psvgraph-model.json", b"{", "is damaged"),
        ("psvgraph-model.json", b"[]", "is damaged"),
        ("psvgraph-model.json", b'{"format": 2}', "Upgrade psvgraph"),
        ("member-2/model.safetensors", b"cut off", "is damaged: its files have changed"),
        ("member-3/tokenizer.json", None, r"is damaged: .*tokenizer\.json cannot be read"),
    ],
)
def test_a_damaged_folder_says_so(ensemble, tmp_path, file, content, message):
    folder = shutil.copytree(ensemble.folder, tmp_path / "copy")
    (folder / file).unlink()
    if content:
        (folder / file).write_bytes(content)
    with pytest.raises(InputError, match=message):
        TrainedModel(folder).predict(CASES)


def test_the_stance_command_takes_the_folder(cli, ensemble, tmp_path):
    (tmp_path / "new.csv").write_text("text,concept\nnow love here,parks\n", encoding="utf-8")
    result = cli("stance", tmp_path / "new.csv", "--stance-model", ensemble.folder, "--format", "json")
    assert json.loads(result.stdout)[0]["for"] > 0.5


WITHOUT_THE_EXTRA = """
import sys
from importlib.machinery import PathFinder

find = PathFinder.find_spec
PathFinder.find_spec = lambda name, *rest: None if name in ("torch", "transformers") else find(name, *rest)

from click.testing import CliRunner
from psvgraph.cli.main import main

pairs, model, out = sys.argv[1:]
print(CliRunner().invoke(main, ["stance", pairs, "--stance-model", model]).output)
print(CliRunner().invoke(main, ["train", "stance", "--pairs", pairs, "--out", out]).output)
"""


def test_without_the_extra_both_commands_say_how_to_install_it(ensemble, pairs, tmp_path):
    command = [sys.executable, "-c", WITHOUT_THE_EXTRA, pairs, ensemble.folder, tmp_path]
    result = subprocess.run(command, capture_output=True, text=True)
    assert result.stdout.count('pip install ".[train]"') == 2, result.stderr
