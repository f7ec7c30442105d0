"""No single answer stops a run."""

import json
import re
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

import psvgraph
from psvgraph import Argument, InputError
from psvgraph.pipeline import models, points
from psvgraph.report.files import EXPORTS
from psvgraph.support import notes_for
from tests.trams import ARGUMENTS

ODD = [
    "when trains are getting delayed or don't seem clean",
    "🚲🚲 👩\u200d🚒",
    "?!… --",
    "Trams\x00 are \x1b[31mloud\x07\x85 and \u202edear\ufffe",
    "=1+1 </script><b>$x^$ | _x0041_ {trams}",
    "tram" * 600,
    "Trams are slow and buses are dear and " * 60,
]
SETTINGS = {"concepts": 3, "points": ["Trams are a waste of money"]}
# Where each model is called, and the texts that a call is about.
MODELS = {
    "parser": (models, "_parse", lambda arguments: [each.text for each in arguments]),
    "stance model": (models, "quoted_stances", lambda cases: [case.text for case in cases]),
    "matcher": (points, "match_points", lambda cases: [case.text for case in cases]),
}


def test_odd_texts_are_analysed_and_written_in_every_form(core_graph, cli, tmp_path):
    dice, texts = Random(0), list(ODD)
    for argument in ARGUMENTS:
        words, at = argument.text.split(), dice.randrange(3, len(argument.text) - 3)
        texts += [argument.text[:at], argument.text[at:], " ".join(dice.sample(words, len(words)))]
    rows = [{"text": text, "side": dice.choice(["pro", "con"]), "stakeholder": dice.choice(ODD[1:5])} for text in texts]
    (file := tmp_path / "odd.json").write_text(json.dumps(rows))

    result = cli("analyze", file, "--concepts", 4, "--point", "Trams are loud", "--out", tmp_path)
    assert result.exit_code == 0, result.output
    analysis = psvgraph.load("odd")
    assert (len(analysis.arguments) + len(analysis.debate.skipped), analysis.debate.set_aside) == (len(texts), ())
    assert analysis.psv.sum(axis=2) == pytest.approx(1)
    files = [psvgraph.export(analysis, tmp_path / f"export.{format}", format) for format in EXPORTS]
    files += [psvgraph.write_report(analysis, tmp_path / "public", publish=True)]
    files += [psvgraph.review("odd", tmp_path / "review.xlsx"), tmp_path / "report.html"]
    assert all(each.stat().st_size for each in files)
    psvgraph.delete("odd")


def break_on(monkeypatch, model, texts):
    owner, name, texts_of = MODELS[model]
    real = getattr(owner, name)

    def failing(batch, *rest):
        if set(texts_of(batch)) & set(texts):
            raise IndexError("list index out of range")
        return real(batch, *rest)

    monkeypatch.setattr(owner, name, failing)


def test_answers_that_a_model_fails_on_are_set_aside_named_and_counted(core_graph, debate, monkeypatch, tmp_path):
    odd = [Argument(model, f"Trams are a waste of money, says the {model}.", "con") for model in MODELS]
    debate = replace(debate, arguments=(*debate.arguments, *odd))
    with monkeypatch.context() as patch:
        for each in odd:
            break_on(patch, each.id, [each.text])
        analysis = psvgraph.analyze(debate, **SETTINGS)
        assert psvgraph.remove("trams", arguments=["000"]).debate.set_aside == tuple(MODELS)
    assert analysis.debate.set_aside == tuple(MODELS)
    assert (analysis.turnout.people, analysis.roster.voices.total) == (10, 7)
    assert not (analysis.counted[-3:].any() or analysis.point_table.counted[-3:].any())
    assert "ids: parser, stance model, matcher." in " ".join(notes_for("analyst", analysis.notes))
    assert re.search(r"Set aside[^.]*3 answers", psvgraph.export(analysis, tmp_path / "trams.md").read_text())

    mended = psvgraph.analyze(debate)
    psvgraph.delete("trams")
    assert mended.debate.set_aside == () and set(MODELS) <= set(mended.points[0].made_by)


@pytest.mark.parametrize("model", MODELS)
def test_a_model_that_fails_on_everything_is_an_error(core_graph, debate, monkeypatch, model, home):
    kept = set(Path(home, "memory").glob("*"))
    break_on(monkeypatch, model, [each.text for each in debate.arguments])
    with pytest.raises(InputError, match=r"A model failed on .*IndexError"):
        psvgraph.analyze(replace(debate, name=model), **SETTINGS)
    assert psvgraph.query("MATCH (i:PsvIssue {name: $name}) RETURN i", {"name": model}) == []
    assert set(Path(home, "memory").glob("*")) == kept
