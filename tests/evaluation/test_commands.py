"""All texts and labels here are model-written."""

import json
from itertools import product

import pytest

ARGUMENTS = """id,side,author,text
1,pro,a,Hunting is cruel and the suffering of animals is terrible. I love wildlife.
2,pro,b,Hunting is horrible cruelty. Wildlife deserves protection from suffering.
3,pro,c,I hate hunting and guns. Guns cause suffering to wildlife.
4,con,d,Hunting is a wonderful tradition and gives my family healthy food.
5,con,e,I love hunting. The tradition brings good food to my family.
6,con,f,Hunting is great. Guns are useful and the food is excellent.
"""
STANCES = """text,concept,label,side
I love hunting.,Hunting,for,pro
I love hunting.,public libraries,neutral,pro
Poaching is disgusting.,poaching,against,pro
"""


@pytest.fixture
def write(tmp_path):
    def write(name, text):
        (tmp_path / name).write_text(text)
        return tmp_path / name

    return write


@pytest.fixture
def evaluate(cli, core_graph):
    """Runs a command that must succeed and leave no draft behind."""

    def run(*arguments):
        result = cli("evaluate", *arguments)
        assert result.exit_code == 0, result.output
        assert drafts(core_graph) == []
        return json.loads(result.stdout) if "json" in arguments else result.stdout

    return run


def drafts(graph):
    return graph.query("MATCH (issue:PsvIssue {name: '(evaluation)'}) RETURN issue.uid", {}, False)


def test_a_file_with_concepts_and_labels_scores_the_stance_model(evaluate, write):
    result = evaluate("--format", "json", write("stances.csv", STANCES))
    assert (result["pairs"], result["macro_f1"], result["reversed"]) == (3, 1, 0)


def test_the_baseline_copies_the_side_onto_what_is_evoked(evaluate, write):
    printed = " ".join(evaluate("stance", write("stances.csv", STANCES), "--stance-model", "baseline").split())
    assert "against - 0.000 0.000 0 0 1 neutral 1.000 1.000 1.000 0 1 0 for 0.500 1.000 0.667 0 0 1" in printed


def test_any_other_file_scores_agreement_by_side(evaluate, write):
    result = evaluate(write("hunting.csv", ARGUMENTS), "--method", "net", "--lengths", "2", "--format", "json")
    assert (result["test"], result["cases"]) == ("same_side", 15)
    assert [(row["method"], row["length"]) for row in result["auc"]] == [("net", None), ("net", 2), ("cosine", None)]
    assert result["auc"][0]["agreement"] == result["auc"][0]["disagreement"] > 0.7


def test_points_stand_after_the_concepts_when_arguments_are_compared_on_both(evaluate, write):
    said = {"pro": "Hunting makes animals suffer", "con": "Hunting gives families healthy food"}
    ends = product(["", " here", " everywhere"], [" every year", " in winter", " all the time", " as we know"])
    rows = [f"{side},{text}{where}{when}." for where, when in ends for side, text in said.items()]
    file = write("hunting.csv", "\n".join(["side,text", *rows]))

    def auc(*flags):
        return [
            row["agreement"] for row in evaluate("agreement", file, "--method", "P0", "--format", "json", *flags)["auc"]
        ]

    assert auc("--on", "points")[0] == 1
    assert auc("--on", "both", "--concepts", "1", "--lengths", "1")[:2] == [1, auc("--concepts", "1")[0]]


def test_labelled_pairs_are_scored_as_wholes_and_by_concept(evaluate, write):
    rows = "1,2,agree,\n1,5,disagree,\n4,5,agree,hunting\n3,5,disagree,hunting\n1,4,orthogonal,public libraries"
    pairs = write("pairs.csv", f"id1,id2,label,concept\n{rows}")
    result = evaluate("agreement", write("hunting.csv", ARGUMENTS), "--pairs", pairs, "--format", "json")
    auc = {(row["level"], row["method"]): list(row.values())[3:] for row in result["auc"]}
    assert auc["concept", "P0"] == [1, 1, 1]
    assert auc["global", "net"] == [1, None, 1]


def test_votes_are_scored_and_those_left_out_are_named(evaluate, write):
    votes = write("votes.csv", "voter,id,vote\na,2,agree\na,5,disagree\na,1,agree\na,99,agree")
    printed = " ".join(evaluate("agreement", write("hunting.csv", ARGUMENTS), "--votes", votes).split())
    assert "Scored: 2 votes" in printed
    assert "Left out: votes on unknown ids 1, votes on own text 1" in printed
    assert "global net - 1.000" in printed


def test_the_signature_is_scored_on_labels_and_key_points(evaluate, write):
    command = (
        "signature",
        write("hunting.csv", ARGUMENTS),
        "--issue",
        "Ban hunting?",
        "--no-paths",
        "--format",
        "json",
    )
    first, *others = evaluate(*command)["issues"][0]["concepts"]
    labels = write(
        "labels.csv", f"concept,relevant,granularity\n{first.upper()},yes,too general\nlibrary,yes,appropriate"
    )
    points = write("points.csv", "text\nHunting provides food\nHunting pays for parks")
    result = evaluate(*command, "--labels", labels, "--key-points", points)
    assert result["relevance"] == {"precision": 1, "recall": 1 / 2, "f1": 2 / 3, "unlabelled": len(others)}
    assert result["granularity"]["f1"] == 0
    assert result["key_points"] == {"total": 2, "named": 1, "share": 1 / 2}


def test_a_failed_evaluation_leaves_no_draft(cli, core_graph, write):
    result = cli("evaluate", "signature", write("empty.csv", "text\nYes.\nNo."))
    assert "No concept recurs" in result.stderr
    assert drafts(core_graph) == []


@pytest.mark.parametrize(
    ("text", "flags", "message"),
    [
        ("text,concept,label\nYes.,tax,maybe", [], "against, neutral, for"),
        ("text,concept,label\nYes.,tax,for", ["--stance-model", "baseline"], "has no side"),
        ("text,concept,label,issue\nYes.,tax,for,Tax?", ["--issue", "War?"], "one of these:\n  Tax?"),
        ("text\nYes.\nNo.", [], "'side' column"),
        (ARGUMENTS, ["--lengths", "40"], "raise --concepts"),
    ],
)
def test_bad_input_gets_a_message_that_says_what_to_do(cli, write, text, flags, message):
    result = cli("evaluate", write("bad.csv", text), *flags)
    assert (result.exit_code, result.stdout) == (1, "")
    assert message in result.stderr
