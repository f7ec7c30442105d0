"""Points through the commands, on a model-written debate."""

import csv
import json
from dataclasses import replace
from pathlib import Path

import networkx
import numpy as np
import pytest

import psvgraph
from psvgraph import Argument, Debate, InputError
from psvgraph.domain import digest
from psvgraph.graph.records import read_issue
from psvgraph.pipeline import points as matching
from psvgraph.report.result import to_dict
from tests.chat_server import error, field, reply

SAID = {
    ("pro", "air"): [
        "Cars pollute the air that we breathe.",
        "Exhaust fumes from cars make the air dirty.",
        "The air would be cleaner without car fumes.",
        "Traffic fumes poison the air in the town centre.",
        "Cars are the main cause of air pollution here.",
        "Fewer cars would mean cleaner air for everyone.",
        "Air pollution from cars gives children asthma.",
        "The street stinks of exhaust fumes all day.",
        "Car exhaust is bad for our lungs.",
        "Closing the street would cut air pollution.",
    ],
    ("pro", "safe"): [
        "Cars are a danger to pedestrians.",
        "Pedestrians would be safer without cars.",
        "Too many pedestrians get hit by cars.",
        "Children could cross the road safely.",
        "Speeding cars put pedestrians in danger.",
        "A street without cars is safer for people on foot.",
        "Closing the street would prevent road accidents.",
        "Traffic makes the street dangerous for walkers.",
        "Cars have injured several pedestrians this year.",
        "Walking would be much safer with no traffic.",
    ],
    ("con", "shops"): [
        "Shops will lose their customers.",
        "Local shops would lose trade.",
        "Small businesses will lose customers and close.",
        "The shops depend on customers who drive.",
        "Closing the street will hurt local businesses.",
        "Shopkeepers would lose a lot of business.",
        "Customers will take their money to other towns.",
        "The ban would put shops out of business.",
        "Trade in the shops will collapse.",
        "Local traders will lose sales.",
    ],
    ("con", "access"): [
        "Disabled people need cars to reach the street.",
        "People with disabilities could not get there without a car.",
        "Wheelchair users depend on cars for access.",
        "The ban would shut out disabled people.",
        "Disabled drivers would lose access to the centre.",
        "Elderly and disabled people cannot walk that far.",
        "People who cannot walk need to come by car.",
        "A closure would exclude people with limited mobility.",
        "Disabled residents rely on their cars to get around.",
        "Access would become impossible for the disabled.",
    ],
    (None, "none"): ["My cousin moved to Leeds in March.", "I enjoy baking bread at the weekend."],
}
ARGUMENTS = tuple(
    Argument(f"{topic}{n}", text, side, f"{topic} writer {n}", {"ward": "NS"[n % 2]})
    for (side, topic), texts in SAID.items()
    for n, text in enumerate(texts)
)
DEBATE = Debate("street", "Should the high street be closed to cars?", ARGUMENTS)
AIR, SAFE, SHOPS = FRAME = ["Cars pollute the air", "Cars endanger pedestrians", "shops will LOSE customers."]


def analyze(*arguments, **options):
    return psvgraph.analyze(replace(DEBATE, arguments=arguments or ARGUMENTS), concepts=3, **options)


def on(analysis, topic):
    """The claim that most of those who wrote on this topic make."""
    return max(claims(analysis), key=lambda point: sum(id.startswith(topic) for id in point.made_by))


def claims(analysis):
    return [point for point in analysis.points if point.kind == "claim"]


def named(analysis):
    return {point.text: point for point in analysis.points}


@pytest.fixture(scope="module")
def stored(core_graph, tmp_path_factory):
    """Backups of the issue with found points, and with a code frame."""
    folder = tmp_path_factory.mktemp("street")
    for name, options in (("found", {}), ("framed", {"points": FRAME})):
        analyze(**options)
        psvgraph.backup(folder / name, only=["street"])
    psvgraph.delete("street")
    return folder


def restored(name):
    @pytest.fixture
    def fixture(stored, tmp_path, monkeypatch):
        monkeypatch.chdir(tmp_path)
        psvgraph.restore(stored / name)
        yield psvgraph.load("street")
        psvgraph.delete("street")
        assert psvgraph.query("MATCH (p:PsvPoint) WHERE NOT ()-[:HAS_POINT]->(p) RETURN p") == []

    return fixture


found, framed = restored("found"), restored("framed")


@pytest.fixture
def matched(monkeypatch):
    """The (text, point) pairs that the real matcher is asked from now on."""
    pairs, real = [], matching.match_points

    def recording(cases, *rest):
        pairs.extend((case.text, point) for case in cases for point in case.concepts)
        return real(cases, *rest)

    monkeypatch.setattr(matching, "match_points", recording)
    return pairs


def test_each_reason_is_found_with_its_makers_and_their_words(found):
    result = to_dict(found)
    points, texts = result["points"], {each["id"]: each["text"] for each in result["arguments"]}
    assert len({on(found, topic).text for topic in ("air", "safe", "shops", "access")}) == 4
    assert [each["people"] for each in points] == sorted((each["people"] for each in points), reverse=True)
    vectors = np.array([each["points"] for each in result["arguments"]])
    assert vectors.shape == (len(ARGUMENTS), len(points), 3)
    assert vectors.sum(axis=2) == pytest.approx(1)
    for point, column in zip(points, vectors.argmax(axis=2).T, strict=True):
        assert point["source"] == "found"
        assert point["made_by"] == [id for id, likeliest in zip(texts, column, strict=True) if likeliest == 2]
        assert sum(group["makes"] for group in point["groups"] if group["name"]) <= point["people"]
        assert {quote["argument"] for quote in point["quotes"]} == {*point["made_by"], *point["denied_by"]}
        assert all(quote["text"] in texts[quote["argument"]] for quote in point["quotes"])
    assert {"none0", "none1"} <= set(result["without_points"])
    assert psvgraph.query("MATCH (:Point)-[edge:STANCE]-() RETURN edge") == []


def test_a_code_frame_keeps_its_wording_and_an_author_counts_once(framed, matched):
    assert {(point.text, point.source) for point in framed.points} == {(text, "user") for text in FRAME}
    assert {"air0", "air1"} <= set(named(framed)[AIR].made_by)
    assert not [id for id in named(framed)[AIR].made_by if id.startswith(("shops", "access", "none"))]
    again = Argument("twice", "Cars pollute the air so badly.", "pro", "air writer 0")
    later = analyze(*ARGUMENTS, again)  # The frame is not named again.
    assert {text for text, _ in matched} == {again.text}
    assert "twice" in named(later)[AIR].made_by
    assert named(later)[AIR].people == named(framed)[AIR].people


def test_new_rows_are_matched_to_the_kept_points_and_an_own_point_comes_on_top(found, matched):
    new = Argument("new", "Car fumes pollute the air.", "pro")
    later = analyze(*ARGUMENTS, new, own_points=["Buses are too slow"])
    assert set(named(later)) == {*named(found), "Buses are too slow"}
    assert {pair for pair in matched if pair[0] != new.text} == {(a.text, "Buses are too slow") for a in ARGUMENTS}
    assert {(point.id, point.text) for point in later.points} > {(point.id, point.text) for point in found.points}
    assert "new" in on(later, "air").made_by
    assert "Buses are too slow" in named(analyze())
    assert len(analyze(max_points=2, choose_again=True).points) == 2


def test_a_new_reason_among_new_rows_becomes_a_point(found):
    texts = ["The buses are unreliable.", "Our buses are too unreliable to use.", "The bus service is unreliable."]
    texts += ["Buses here are not reliable.", "You cannot rely on the buses."]
    later = analyze(*ARGUMENTS, *(Argument(f"bus{n}", text, "con") for n, text in enumerate(texts)))
    assert set(on(later, "bus").made_by) == {f"bus{n}" for n in range(5)}
    assert {(p.id, p.text, p.made_by) for p in claims(later)} > {(p.id, p.text, p.made_by) for p in claims(found)}


def test_ask_stores_nothing_and_gives_what_keeping_would(framed, cli, home):
    def everything():
        return to_dict(psvgraph.load("street")), sorted(Path(home, "memory").iterdir())

    before, statement = everything(), "Disabled people need cars for access"
    answer = json.loads(cli("ask", "street", statement, "--format", "json").stdout)
    assert everything() == before
    right = [id for id in answer["made_by"] if id.startswith("access")]
    assert "access0" in right and len(right) >= 0.8 * len(answer["made_by"])
    assert [(each["name"], each["makes"]) for each in answer["groups"]] == [("pro", 0), ("con", answer["people"])]
    assert "WHO SAYS SO" in cli("ask", "street", statement).stdout
    kept = psvgraph.ask("street", statement, keep=True)
    assert list(kept.made_by) == answer["made_by"]
    assert kept in psvgraph.load("street").points
    assert psvgraph.ask("street", statement.upper()) == kept
    assert psvgraph.ask("street", kept.id) == kept
    assert psvgraph.ask("street", "The moon landings were faked").people == 0
    assert psvgraph.ask("street", "Cars pollute the airs").text == "Cars pollute the airs"


def test_a_code_frame_that_a_run_put_aside_comes_back_with_its_corrections(framed):
    before = psvgraph.correct("street", reword_points={SHOPS: "Trade would suffer"}, drop_points=[SAFE])
    assert AIR not in named(analyze(choose_again=True))
    assert psvgraph.correct("street", undo=True).points == before.points


@pytest.mark.parametrize(
    ("statement", "message"),
    [
        (" ? ", "empty"),
        ("Cars are bad. " * 40, "too long"),
        ("The caf\udce9 will close", "character"),
    ],
)
def test_a_bad_statement_is_refused_before_anything_starts(statement, message):
    for call in (lambda: psvgraph.ask("street", statement), lambda: analyze(own_points=[statement])):
        with pytest.raises(InputError, match=message):
            call()


def test_corrections_need_no_model_and_survive_a_new_run(found, cli, matched):
    air, safe, shops, access = (on(found, topic) for topic in ("air", "safe", "shops", "access"))
    result = cli(
        *("correct", "street", "--drop-point", found.points.index(access) + 1),
        *("--reword-point", shops.text.upper(), "Trade would suffer", "--merge-point", safe.text, air.text),
        *("--point-stance", "none0", shops.text, "makes", "--point-stance", shops.made_by[0], shops.text, "silent"),
    )
    assert "checked 2 stances on points, and changed 2" in " ".join(result.stdout.split()), result.output
    assert matched == []
    for later in (psvgraph.load("street"), analyze(*ARGUMENTS[::-1], choose_again=True)):
        points = named(later)
        assert not {access.text, safe.text, shops.text} & points.keys()
        assert on(later, "air") == on(later, "safe") == points[air.text]
        assert (points["Trade would suffer"].source, points["Trade would suffer"].id) == ("user", shops.id)
        assert "none0" in points["Trade would suffer"].made_by
        assert shops.made_by[0] not in points["Trade would suffer"].made_by
        assert sum(id.startswith("access") for id in on(later, "access").made_by) < 3
    assert psvgraph.query("MATCH (a)-[:MAKES {corrected: true}]->(:Point) RETURN a.id AS id") == [{"id": "none0"}]
    assert {access.text, safe.text, shops.text} <= named(psvgraph.correct("street", clear=True)).keys()
    assert "\n  1. " in cli("correct", "street", "--drop-point", "99").stderr


def test_the_review_sheet_changes_points(framed, tmp_path):
    sheet = psvgraph.review("street", tmp_path / "review.csv", sample=10)
    rows = list(csv.DictReader(sheet.open(encoding="utf-8-sig")))
    points = {row["concept"]: row for row in rows if row["kind"] == "point"}
    points[SHOPS]["your answer"] = "reword to Trade would suffer"
    points[SAFE]["your answer"] = f"merge with {points[AIR]['id']}"
    next(row for row in rows if row["kind"] == "add point")["your answer"] = "Buses are too slow"
    judged = next(row for row in rows if row["kind"] == "point stance" and row["model"] == "makes")
    judged["your answer"] = "silent"
    with sheet.open("w", encoding="utf-8", newline="") as stream:
        writer = csv.DictWriter(stream, rows[0])
        writer.writeheader()
        writer.writerows(rows)
    later = psvgraph.correct("street", review=sheet)
    assert set(named(later)) == {AIR, "Trade would suffer", "Buses are too slow"}
    assert judged["id"] in [each.id for each in later.without_points]
    assert psvgraph.correct("street", review=sheet).points == later.points


def test_a_removed_authors_wording_leaves_the_points_and_their_corrections(found, cli, home, core_graph):
    shops, air = on(found, "shops"), on(found, "air")
    origins = {each.text: each.origin for each in read_issue(core_graph, "street").readings.known_points}
    authors = [next(a for a in ARGUMENTS if digest(a.text) == origins[point.text]) for point in (shops, air)]
    psvgraph.correct("street", point_stances=[("none0", shops.text, "makes")], drop_points=[air.text])
    assert cli("remove", "street", "--author", authors[0].author, "--author", authors[1].author).exit_code == 0
    later = psvgraph.load("street")
    assert len(later.points) == len(found.points) - 1
    assert "none0" in on(later, "shops").made_by
    files = [*Path(home, "memory").iterdir(), *Path("psvgraph-out/street").iterdir()]
    graph = psvgraph.query("MATCH (:PsvIssue {name: 'street'})-[:HAS_POINT]->(p) RETURN p, [(p)-[e]-() | e] AS edges")
    left = json.dumps([issue(), graph]).encode() + b"".join(file.read_bytes() for file in files)
    assert [text for text in (shops.text, air.text, authors[0].text) if text.encode() in left] == []


def test_even_the_smallest_claim_is_worded_again_and_keeps_its_makers(core_graph):
    question = "Should the high street be closed to cars?"
    first = psvgraph.analyze(Path(__file__).with_name("street.csv"), name="buses", issue=question, concepts=3)
    claim = min(claims(first), key=lambda point: point.people)
    origin = next(p.origin for p in read_issue(core_graph, "buses").readings.known_points if p.id == claim.id)
    author = next(each for each in first.arguments if digest(each.text) == origin)
    later = psvgraph.remove("buses", authors=[author.author])
    psvgraph.delete("buses")
    (again,) = (point for point in later.points if point.id == claim.id)
    assert again.text != claim.text
    assert any(again.text.lower() in each.text.lower() for each in later.arguments if each.id in again.made_by)
    assert set(again.made_by) == set(claim.made_by) - {author.id}


def issue():
    return psvgraph.query("MATCH (issue:Issue {name: 'street'}) RETURN properties(issue) AS all")[0]["all"]


def test_a_chat_model_words_the_points_and_never_counts(found, chat, cli):
    shops, air = on(found, "shops"), on(found, "air")
    new = {shops.text: f"{shops.text}!", air.text: "The moon landings were faked"}
    chat.answer = lambda request: reply(new.get(old := field(request, "Point") or "No summary", old))
    later = analyze(chat_model="openai:m")
    assert len([each for each in chat.requests if field(each, "Point")]) == len(claims(found))
    assert on(later, "shops").source == "model"
    assert (on(later, "air").text, on(later, "air").source) == (air.text, "found")
    assert "model-written" in psvgraph.write_report(later, ".").read_text()
    chat.play(error(400))
    assert set(named(analyze(chat_model="openai:other"))) == set(named(found))


def test_points_enter_comparisons_and_exports(framed, cli, tmp_path):
    compared = {row.concept: row for row in psvgraph.compare("street", "air0", "air1").points}
    assert (compared[AIR].stances, compared[AIR].relation) == (("makes", "makes"), "agree")
    assert AIR in cli("compare", "street", "air0", "shops0").stdout
    widths = [len(psvgraph.agreement("street", on=kind).pairs[0].scores.agreement) for kind in ("points", "both")]
    assert widths == [3, 3 + len(framed.concepts)]
    table = json.loads(
        cli("agreement", "street", "--on", "points", "--between", "con", "con", "--format", "json").stdout
    )
    assert table["pairs"][0]["top"]["agreement"][0]["concept"] == SHOPS
    wards = psvgraph.agreement("street", group_by="ward")
    assert [(g.name, g.people) for g in named(wards)[AIR].groups] == [("N", 21), ("S", 21)]
    raised = psvgraph.query(
        "MATCH (:Stakeholder)-[r:RAISES]->(:Point {text: $text}) RETURN r.makes AS n", {"text": AIR}
    )
    assert sum(row["n"] for row in raised) == named(wards)[AIR].people
    rows = csv.DictReader(psvgraph.export(framed, tmp_path / "a.csv").open(encoding="utf-8-sig"))
    assert AIR in next(row for row in rows if row["id"] == "air0")["points_made"].split(" | ")
    arrays = np.load(psvgraph.export(framed, tmp_path / "a.npz"))
    assert (set(arrays["points"]), arrays["point_psv"].shape) == (set(FRAME), (len(ARGUMENTS), 3, 3))
    network = networkx.read_graphml(psvgraph.export(framed, tmp_path / "a.graphml"))
    makes = [edge for *_, edge in network.edges(data=True) if edge["label"] == "MAKES"]
    assert len(makes) == sum(len(point.made_by) for point in framed.points)


def test_too_few_answers_get_no_points(core_graph, cli, tmp_path):
    file = tmp_path / "few.csv"
    file.write_text("text\n" + "\n".join(f'"{each.text}"' for each in ARGUMENTS[::6]))
    output = " ".join(cli("analyze", file, "--out", tmp_path).stdout.split())
    assert "too few to find points" in output
    assert "too few to find points" in cli("agreement", "few", "--on", "points").stderr
    assert json.loads((tmp_path / "result.json").read_text())["points"] == []
    psvgraph.delete("few")


def test_an_issue_from_the_release_says_how_to_get_points_and_can_be_asked(core_graph, cli, tmp_path):
    names = psvgraph.restore(Path(__file__).parents[1] / "release/8c64810/backup.jsonl.gz")
    try:
        assert "run `psvgraph analyze`" in " ".join(cli("agreement", "release-hunting").stderr.split())
        assert cli("report", "release-hunting", "--out", tmp_path).exit_code == 0
        assert "on its file again" in (tmp_path / "report.html").read_text()
        result = json.loads((tmp_path / "result.json").read_text())
        assert (result["points"], result["arguments"][0]["points"]) == ([], [])
        assert psvgraph.ask("release-hunting", "The moon landings were faked").people == 0
    finally:
        for name in names:
            psvgraph.delete(name)
