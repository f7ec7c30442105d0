"""Judgements on made-up issues: how things are named in them, their history, and undoing them."""

import csv
import subprocess
import sys
from dataclasses import replace
from functools import partial
from random import Random

import pytest

import psvgraph
from psvgraph import Argument, Debate, InputError
from psvgraph.domain import WORDS, Step
from psvgraph.domain.judgements import Clear
from psvgraph.graph.records import read_issue
from psvgraph.pipeline.counting import count, grouped
from psvgraph.pipeline.storing import store_whole
from psvgraph.report.result import to_dict
from psvgraph.report.review import ANSWER, read_review, review_sheet
from psvgraph.report.summarizing import summary_of
from psvgraph.stages.corrections.apply import judged
from psvgraph.stages.corrections.editor import Changes, StanceChange
from psvgraph.stages.corrections.edits import Request, edits_for
from psvgraph.stages.findings.survey import count_survey
from psvgraph.stages.stakeholders.again import groups_again
from psvgraph.stages.stakeholders.respondents import survey_moves
from tests.made_up import issue, issue_of

pytestmark = pytest.mark.slow

CONCEPTS = ["trams", "noise", "cost", "parking", "smog"]
POINTS = ["We need more parking", "Trams are loud", "The buses are too slow", "the buses are too slow.", "Rails rust"]


def made_up(seed=0):
    dice = Random(seed)
    rows = [(dice.choice("ab"), "".join(dice.choices("+-.", k=5)), f"author {dice.randrange(20)}") for _ in range(30)]
    return issue(rows, CONCEPTS, points={text: "".join(dice.choices("++-..", k=30)) for text in POINTS})


def ranked():
    """Its points are in the order of `POINTS`."""
    rows = [("ab"[n % 2], "+") for n in range(40)]
    return issue(rows, points={text: ("+" * (30 - 5 * n)).ljust(40, ".") for n, text in enumerate(POINTS)})


def with_step(made, edits):
    new = replace(made, judgements=made.judgements.with_step(Step.now(edits)))
    return grouped(new, judged(new), partial(groups_again, made))


def corrected(made, request=None, **to_points):
    return with_step(made, edits_for(request or Request(points=Changes(**to_points)), made, judged(made)))


def texts(made):
    return [point.text for point in judged(made).statements]


def any_request(dice, shown):
    """It may be one that is refused. It adds nothing that the models have not read."""
    kind, table, names = dice.choice([("concept", shown.table, CONCEPTS), ("point", shown.point_table, POINTS)])
    one, other = dice.choices([each.name for each in table.perspectives] or names, k=2)
    argument = dice.choice(shown.arguments).id
    changes = dice.choice(
        [
            Changes(drop=[one]),
            Changes(add=[dice.choice(names)]),
            Changes(rename=[(one, dice.choice([*names, "fumes", "fares"]))]),
            Changes(merge=[(one, other)]),
            Changes(stances=[StanceChange(argument, one, dice.choice(WORDS[kind]))]),
        ]
    )
    groups = {argument: dice.sample("ab", dice.randint(0, 2))} if dice.random() < 0.3 else {}
    return Request(groups=groups, **{f"{kind}s": changes})


def as_read(made):
    readings = (*made.readings.concepts, *made.readings.points)
    return [(each.column.stances(), each.column.model_values) for each in readings], made.readings.known_points


def shown_by(analysis):
    return {key: value for key, value in to_dict(analysis).items() if key != "corrections"}


@pytest.mark.parametrize("seed", range(4))
def test_no_corrections_change_the_readings_or_give_two_things_one_name(seed):
    dice, first = Random(seed), made_up(seed)
    made, before = first, as_read(first)
    shown = judged(made)
    for _ in range(60):
        try:
            made = corrected(made, any_request(dice, shown))
        except InputError:
            continue
        shown = judged(made)
        for table in (shown.table, shown.point_table):
            parts = [part for each in table.perspectives for part in each.parts or [each.id]]
            assert (len(table.place), len(set(parts))) == (len(table.perspectives), len(parts))
    assert shown_by(count(made)) != shown_by(count(first))
    assert shown_by(count(with_step(made, [Clear()]))) == shown_by(count(first))
    assert as_read(made) == before


@pytest.fixture
def stored(graph, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    made = made_up()
    store_whole(graph, made, {"evokes": [[] for _ in made.debate.arguments], "refines": {}}, None)
    yield made
    psvgraph.delete("made up")


def in_the_graph():
    return psvgraph.query(
        """MATCH (:PsvIssue {name: 'made up'})--(n WHERE NOT n:PsvConcept AND NOT n:PsvRecord)-[edge]-(other)
        RETURN properties(n) AS n, type(edge) AS type, properties(edge) AS edge,
               coalesce(other.id, other.name) AS other"""
    )


def test_each_undo_gives_the_analysis_and_the_graph_as_they_were_before_its_step(stored, graph):
    def state():
        rows = [
            sorted((k, sorted(v.items()) if isinstance(v, dict) else v) for k, v in r.items()) for r in in_the_graph()
        ]
        return to_dict(psvgraph.load("made up")), sorted(map(repr, rows))

    dice, states, analysis = Random(1), [state()], count(stored)
    while len(states) <= 12:
        request = any_request(dice, analysis)
        of, on = request.concepts, request.points
        asked = {"drop": of.drop, "add": of.add, "rename": dict(of.rename), "merge": dict(of.merge)}
        asked |= {"drop_points": on.drop, "add_points": on.add, "reword_points": dict(on.rename)}
        asked |= {"merge_points": dict(on.merge), "stances": of.stances, "point_stances": on.stances}
        try:
            analysis = psvgraph.correct(
                "made up", **{"clear": True} if len(states) == 8 else asked | {"groups": request.groups}
            )
        except InputError:
            continue
        if len(analysis.corrections.history) == len(states):
            states.append(state())
    assert as_read(read_issue(graph, "made up")) == as_read(stored)
    for before in reversed(states[:-1]):
        assert to_dict(psvgraph.correct("made up", undo=True)) == before[0]
        assert state() == before
    with pytest.raises(InputError, match="nothing to undo"):
        psvgraph.correct("made up", undo=True)


def test_a_correction_and_its_undo_load_no_model(stored):
    script = """if True:
        import sys, onnxruntime, psvgraph
        onnxruntime.InferenceSession = sys.exit
        psvgraph.correct("made up", drop=["smog"], merge_points={"1": "2"}, stances=[("0", "cost", "for")])
        psvgraph.correct("made up", add=["smog"])
        psvgraph.correct("made up", undo=True)
        print(sorted({"spacy", "torch"} & sys.modules.keys()))
    """
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout == "[]\n"
    assert [step.edits for step in psvgraph.load("made up").corrections.history] == [
        {"drop": 1, "merge": 1, "check": 1}
    ]


def test_a_point_keeps_its_id_when_it_is_reworded_and_changes_its_rank():
    made = ranked()
    id = judged(made).statements[4].id
    made = corrected(made, rename=[(id, "The rails will rust")])
    made = corrected(made, stances=[StanceChange(str(n), id, "makes") for n in range(40)])
    first = to_dict(count(made))["points"][0]
    assert (first["id"], first["text"], first["people"]) == (id, "The rails will rust", 40)
    assert texts(corrected(made, drop=[id])) == POINTS[:4]


def test_a_wording_that_the_user_replaced_does_not_come_back_as_a_quote():
    made = ranked()
    column = made.readings.points[0].column
    column.psv[column.counted] = [0, 0.05, 0.95]
    column.quotes.update(dict.fromkeys(column.quotes, f"{POINTS[0]}."))
    reworded = count(corrected(made, rename=[(POINTS[0], "Spaces for cars")]))
    assert reworded.points[0].quotes[0].text == f"{POINTS[0]}."
    assert summary_of(reworded).points[0].quotes == ()


@pytest.mark.parametrize("name", ["4", POINTS[3]])
def test_the_named_point_is_dropped_and_not_its_near_copy(name):
    assert texts(corrected(ranked(), drop=[name])) == [*POINTS[:3], POINTS[4]]


def test_parks_are_not_parking():
    made = ranked()
    (edit,) = corrected(made, add=["We need more parks"], kinds=[("We need more parks", "claim")]).judgements.edits
    assert edit.id not in made.readings.columns("point")
    with pytest.raises(InputError, match="there already"):
        corrected(made, add=["we need more parking."])


def reviewed(made, file, answer):
    """`answer(row)` fills in a row of the sheet."""
    file.write_bytes(review_sheet(count(made), file, 100))
    rows = list(csv.DictReader(file.read_text("utf-8-sig").splitlines()))
    with file.open("w", encoding="utf-8", newline="") as stream:
        writer = csv.DictWriter(stream, rows[0])
        writer.writeheader()
        writer.writerows({**row, ANSWER: answer(row)} for row in rows)
    read_review(judged(made), file, request := Request())
    return count(corrected(made, request))


def test_a_sheet_rewords_a_point_and_merges_another_into_it(tmp_path):
    answers = {("point", "4"): "reword to Buses crawl", ("point", "3"): "merge with 4"}
    result = reviewed(ranked(), tmp_path / "review.csv", lambda row: answers.get((row["kind"], row["id"])))
    assert [(point.text, point.people) for point in result.points[2:]] == [("Buses crawl", 20), (POINTS[4], 10)]


def test_checks_on_points_that_are_then_dropped_or_merged_count_towards_the_accuracy(tmp_path):
    stances = iter([False] * 34 + [True] * 66)
    answers = {("point", "2"): "drop", ("point", "3"): "merge with 1"}

    def answer(row):
        if row["kind"] != "point stance":
            return answers.get((row["kind"], row["id"]))
        return "ok" if next(stances) else "makes" if row["model"] == "silent" else "silent"

    account = reviewed(ranked(), tmp_path / "review.csv", answer).corrections.points
    assert (account.accuracy.checked, account.accuracy.right, account.sample_accuracy.checked) == (100, 66, 50)
    assert account.accuracy.missed + account.accuracy.invented == 34


@pytest.mark.parametrize(("own_rows", "pro"), [(False, [2, 2, 2]), (True, [None, 3, 2])])
def test_a_move_to_the_other_side_holds_in_the_survey_unless_each_question_has_its_own_sides(own_rows, pro):
    def question(name):
        rows = enumerate(["pro", "con"] * 3)
        arguments = (
            Argument(str(n), f"{name} {n}.", side, f"P{n}", row=name if own_rows else None) for n, side in rows
        )
        return issue_of(Debate(name, None, tuple(arguments)), {"trams": "+" * 6}, group_by="side")

    questions, analyses = [question("first"), corrected(question("second"), Request(groups={"0": ["con"]}))], []
    for each, moves in zip(questions, survey_moves(questions), strict=True):
        analyses.append(count(with_step(replace(each, judgements=replace(each.judgements, survey_moves=moves)), [])))
    assert [each.turnout.groups.get("pro") for each in (count_survey("both", analyses, {}), *analyses)] == pro
