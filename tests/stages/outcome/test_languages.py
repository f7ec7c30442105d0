"""Arguments in other languages take no part in an outcome."""

from dataclasses import replace

import pytest

import psvgraph
from psvgraph import Argument, Debate
from psvgraph.language.embedding import Remembering, load_embedder
from psvgraph.language.parsing import parse_arguments
from psvgraph.stages.corrections.apply import judged
from psvgraph.stages.outcome.model import load_model
from psvgraph.stages.outcome.stage import predict_export
from tests.made_up import issue_of

pytestmark = pytest.mark.slow

GERMAN = Argument("de", "Die Straßenbahn ist viel zu teuer, und niemand in unserer Stadt braucht sie.", "con")
ENGLISH = (
    Argument("a", "Trams cut air pollution, because they burn no diesel.", "pro"),
    Argument("b", "Tourists love historic rail lines.", "pro"),
    Argument("c", "Trams do not cut pollution: their power comes from coal.", "con"),
)


def test_a_file_is_predicted_as_if_it_had_only_its_english_arguments():
    mixed, plain = (psvgraph.predict_outcome(Debate("trams", None, each)) for each in ((GERMAN, *ENGLISH), ENGLISH))
    assert mixed.sides["con"].arguments == 1
    assert mixed == plain


def test_a_stored_issue_neither_embeds_nor_rates_the_others():
    embedder = Remembering(load_embedder())

    def prediction(arguments, marks):
        export = judged(issue_of(Debate("trams", None, arguments), {"trams": marks}))
        return predict_export(export, parse_arguments(arguments), embedder, load_model())

    mixed = prediction((replace(GERMAN, language="de"), *ENGLISH), "-+.-")
    assert set(embedder._known) == {each.text for each in ENGLISH}
    assert mixed == prediction(ENGLISH, "+.-")
