import json
import random

import pytest

import psvgraph
from psvgraph.language.english.parser import load_parser
from psvgraph.stages.outcome import corpus
from psvgraph.stages.outcome.exchange import read_exchange
from psvgraph.stages.outcome.methods import DEFAULT
from psvgraph.stages.outcome.model import load_model
from psvgraph.stages.outcome.persuasiveness import load_persuasiveness

pytestmark = pytest.mark.slow

PAPER = {"basic", "similarity", "pdtb1", "pdtb2"}
METHODS = PAPER | {"stance", "points", "text", "combined"}
EVERY_METHOD = [f"--method={name}" for name in sorted(METHODS)]
BASELINES = {"majority", "more_words", "underdog", "median", "average", "sum"}
POINTS = {
    "Trams cut air pollution, because they burn no diesel.": "Trams do not cut pollution: their power comes from coal.",
    "Ticket prices will fall for poor passengers.": "Ticket prices will not fall, and poor passengers will pay more.",
    "Tourists love historic rail lines.": "Tourists never visit a town for its rail lines.",
}


def as_json(cli, *command):
    result = cli(*command, "--format", "json")
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


def test_a_real_signal_is_found_and_every_figure_has_an_interval(cli, write, debates):
    result = as_json(cli, "outcome", "evaluate", write(debates), "--repeats", 1, *EVERY_METHOD)
    assert set(result["methods"]) == METHODS | BASELINES
    assert all(each["low"] <= each["accuracy"] <= each["high"] for each in result["methods"].values())
    assert result["methods"]["majority"]["accuracy"] == 0.5
    for method in (result["default"], "basic", "combined", "more_words", "sum"):
        assert result["methods"][method]["accuracy"] > 0.9
    assert result["methods"][result["default"]]["beats"] == ["majority", "underdog"]


def test_a_plain_evaluation_is_of_the_papers_methods_and_reads_no_stances_or_points(cli, write, debates, monkeypatch):
    for costly in ("local_model", "read_exchange", "matcher_name"):
        monkeypatch.delattr(corpus, costly)
    result = as_json(cli, "outcome", "evaluate", write(debates[:12]), "--repeats", 1)
    assert (result["default"], set(result["methods"])) == ("pdtb2", PAPER | BASELINES)


def test_as_published_a_real_signal_stands_out_from_shuffled_winners(cli, write, debates):
    command = ("outcome", "evaluate", write(debates[:24]), "--as-published")
    best = as_json(cli, *command, "--shuffles", 3)["rows"][-1]
    assert (best["method"], best["accuracy"], best["as_good"]) == ("best", 1, 0)
    printed = cli(*command, "--shuffles", 1).stdout
    assert "threshold=0.325, SV=1, i=0 " in printed
    assert "0 of 1" in printed
    assert "Give --shuffles a number" in cli(*command, "--shuffles", 0).stderr
    assert "takes no --method" in cli(*command, "--method", "basic").stderr
    assert "only it takes --shuffles" in cli(*command[:3], "--shuffles", 3).stderr


def test_shuffled_winners_give_chance(cli, write, shuffled):
    file = write(shuffled)
    for name, each in as_json(cli, "outcome", "evaluate", file, "--repeats", 1, *EVERY_METHOD)["methods"].items():
        assert each["low"] < 0.55, name
        assert each["accuracy"] < 0.7, name
    assert "No method clearly beats" in cli("outcome", "evaluate", file, "--method", "combined", "--repeats", 1).stdout


@pytest.mark.parametrize("method", ["combined", "pdtb1"])
def test_a_trained_model_is_plain_data_and_calls_a_clear_case(cli, write, debates, tmp_path, method):
    model = tmp_path / "model.json"
    assert (
        cli("outcome", "train", write(debates[2:]), "--out", model, "--method", method, "--repeats", 1).exit_code == 0
    )
    assert json.loads(model.read_text())["method"] == method
    outcomes = as_json(cli, "outcome", "predict", write(debates[:2]), "--model", model)
    assert [(each["likely_winner"], each["too_close_to_call"]) for each in outcomes] == [("pro", False), ("con", False)]
    assert outcomes[0]["accuracy"]["debates"] == 46


def test_a_model_that_learnt_nothing_calls_nothing(cli, write, debates, shuffled, tmp_path):
    psvgraph.train_outcome(write(shuffled), tmp_path / "model.json", repeats=1)
    printed = cli("outcome", "predict", write(debates[:1]), "--model", tmp_path / "model.json").stdout
    assert "Too close to call" in printed
    assert "not clearly better" in " ".join(printed.split())


def test_the_result_of_a_debate_has_no_effect_on_its_prediction(cli, write, debates):
    lost = {**debates[0], "winner": "con", "votes_after": {"pro": 1, "con": 99}}
    assert as_json(cli, "outcome", "predict", write([debates[0]])) == as_json(cli, "outcome", "predict", write([lost]))


def test_ties_one_sided_debates_and_repeats_are_named(cli, write, debates):
    tie = {**debates[0], "id": "even", "winner": None, "votes_after": debates[0]["votes_before"]}
    alone = {**debates[0], "id": "alone", "arguments": debates[0]["arguments"][:1]}
    file = write([*debates[:12], tie, alone, {**debates[0], "id": "again"}])
    result = as_json(cli, "outcome", "evaluate", file, "--method", "basic", "--repeats", 1)
    assert result["debates"] == 12
    assert [why[:22] for why in result["left_out"]] == [
        "even is a tie",
        "alone has only one sid",
        "again repeats an earli",
    ]
    assert "only one side" in cli("outcome", "predict", write([alone])).stderr
    assert "at least 4 wins" in cli("outcome", "train", write(debates[:5])).stderr
    wrong = write([debates[0], {**debates[1], "votes_after": {"pro": 80, "con": 70}}])
    assert "In debate 2 of" in cli("outcome", "evaluate", wrong).stderr


def test_a_file_that_is_no_model_is_neither_loaded_nor_overwritten(cli, write, debates):
    file = write(debates)
    assert "is not a model" in cli("outcome", "predict", file, "--model", file).stderr
    assert "Choose another file" in cli("outcome", "train", file, "--out", file).stderr
    damaged = write([{"psvgraph": "outcome", "format_version": 1, "method": "combined"}], "model.json")
    assert "damaged" in cli("outcome", "predict", file, "--model", damaged).stderr


def test_the_shipped_model_is_of_the_default_method_and_the_shipped_persuasiveness():
    assert (load_model().method, load_model().persuasiveness) == (DEFAULT, load_persuasiveness())


def test_persuasiveness_is_learnt_from_a_feature_that_word_count_misses(cli, write, tmp_path):
    draw = random.Random(0)
    rows = [
        {
            "motion": f"m{n % 4}",
            "text": f"Trams help. Shops gain{' [1]' * cited}{' now' * (5 - cited)}.",
            "score": cited + 1,
        }
        for n, cited in enumerate(draw.randrange(6) for _ in range(60))
    ]
    scores = as_json(cli, "train", "persuasiveness", write(rows), "--out", tmp_path / "p.json", "--model", "paper")
    distance = {(each["test"], each["model"]): each["mean_distance"] for each in scores}
    assert distance["unseen issues", "ten features"] < 0.5 < 1 < distance["10-fold", "word count"]
    assert load_persuasiveness(tmp_path / "p.json").weights["citations"] > 0


def test_the_default_persuasiveness_is_learnt_from_what_is_said(cli, write, tmp_path):
    texts = {"{} cut deaths on roads.": 6, "{} have paint on walls.": 1}
    rows = [
        {"motion": topic, "text": text.format(topic), "score": score}
        for topic in ("Trams", "Buses", "Lanes", "Bikes")
        for text, score in [*texts.items()] * 20
    ]
    scores = as_json(cli, "train", "persuasiveness", write(rows), "--out", tmp_path / "p.json")
    distance = {each["model"]: each["mean_distance"] for each in scores if each["test"] == "unseen issues"}
    assert distance["sentence vectors"] <= 1 < 2 < distance["word count"]
    assert load_persuasiveness(tmp_path / "p.json").vector
    assert load_persuasiveness("vectors").vector
    assert not load_persuasiveness("paper").vector


def test_the_points_of_a_debate_that_is_not_stored_are_found_among_its_sentences(demo):
    speeches = [
        psvgraph.Argument(f"{side} {n}", " ".join([a.text for a in demo.arguments if a.side == side][n::6]), side)
        for side in ("pro", "con")
        for n in range(6)
    ]
    makes, _ = read_exchange(speeches, load_parser().parse([each.text for each in speeches]), psvgraph.Progress())
    lead = makes[:6].sum(axis=0) - makes[6:].sum(axis=0)
    assert lead.min() <= -2 < 2 <= lead.max()


def test_true_counters_are_ranked_first(cli, write):
    points = [{"side": "pro", "text": point, "counter": counter} for point, counter in POINTS.items()]
    result = as_json(cli, "evaluate", "counters", write([{"motion": "Build trams", "arguments": points}]))
    assert result["ways"][result["default"]] == {"among_counters": 1, "among_all": 1}
    assert result["ways"]["chance"] == pytest.approx({"among_counters": 1 / 3, "among_all": 1 / 5})


def test_a_stored_issue_gets_counters_edges_and_names_what_is_unanswered(cli, write, core_graph):
    (first, rebuttal), _, (alone, _) = POINTS.items()
    arguments = [
        {"id": "a", "side": "pro", "text": first, "round": 1},
        {"id": "b", "side": "pro", "text": alone, "round": 1},
        {"id": "c", "side": "con", "text": rebuttal, "round": 2},
    ]
    file = write([{"id": "trams", "motion": "Build trams", "arguments": arguments}])
    analysis = psvgraph.analyze(file)
    try:
        outcome = as_json(cli, "outcome", "predict", "trams")
        assert psvgraph.load("trams").outcome == analysis.outcome
        edges = psvgraph.query("MATCH (:Issue {name: 'trams'})<-[:ON]-(a)-[:COUNTERS]->(b) RETURN a.id, b.id")
    finally:
        psvgraph.delete("trams")
    assert edges == [{"a.id": "c", "b.id": "a"}]
    assert [each["argument"] for each in outcome["sides"]["pro"]["unanswered"]] == ["b"]
    assert "tourists" in outcome["sides"]["pro"]["unanswered_concepts"]
    assert outcome["too_close_to_call"] or outcome["probability"] >= 0.65
