"""What was stored with a release opens whole: its backup, its database, its review sheet and its models."""

import csv
from collections import defaultdict

import pytest

import psvgraph
from psvgraph.stages.stance.local import local_model
from tests.release import surface
from tests.release.pinned import delete_issues, lost, lost_fields
from tests.release.surface import GROUPED, ISSUES, SIDED

pytestmark = pytest.mark.slow

SET_VERSION = "MATCH (state:PsvState {name: 'schema'}) SET state.version = $version"
# Whether these are there depends on probabilities, and so on the processor.
FINDINGS = ("-AGREES_WITH->", "-DISAGREES_WITH->", "-FAVORS->", "-OPPOSES->")


@pytest.fixture
def database(core_graph):
    yield
    delete_issues()


@pytest.fixture
def old_database(release, database):
    """The test database with the release's issues and schema. The next connection finds it as the release left it."""
    before, current = surface.read(release / "schema.json"), surface.schema()
    try:
        set_schema(current, before)
        insert(surface.read(release / "database.json.gz"))
    finally:
        psvgraph.query(SET_VERSION, {"version": before["version"]}, write=True)
    return current


def set_schema(current, wanted):
    for kind in ("CONSTRAINT", "INDEX"):
        for name in current[kind].keys() - wanted[kind].keys():
            psvgraph.query(f"DROP {kind} {name}", write=True)
    for kind in ("CONSTRAINT", "INDEX"):
        for name in wanted[kind].keys() - current[kind].keys():
            psvgraph.query(wanted[kind][name], write=True)


def insert(dumped):
    """Concepts are shared with other issues, so those that are there stay as they are."""
    nodes, edges, ids = defaultdict(list), defaultdict(list), {}
    for key, node in dumped["nodes"].items():
        nodes[":".join(node["labels"])].append({"key": key, **node})
    for labels, rows in nodes.items():
        add = (
            "MERGE (node:PsvConcept {name: row.properties.name}) ON CREATE" if "Concept" in labels else "CREATE (node)"
        )
        cypher = f"UNWIND $rows AS row {add} SET node:{labels}, node = row.properties RETURN row.key, elementId(node)"
        ids.update(row.values() for row in psvgraph.query(cypher, {"rows": rows}, write=True))
    for edge in dumped["edges"]:
        edges[edge["type"]].append({**edge, "start": ids[edge["start"]], "end": ids[edge["end"]]})
    for type, rows in edges.items():
        psvgraph.query(
            f"""
            UNWIND $rows AS row
            MATCH (start) WHERE elementId(start) = row.start
            MATCH (end) WHERE elementId(end) = row.end
            {"MERGE" if type == "REFINES" else "CREATE"} (start)-[edge:{type}]->(end) SET edge = row.properties
            """,
            {"rows": rows},
            write=True,
        )


def result(name, folder):
    return surface.read(psvgraph.export(psvgraph.load(name), folder / "result.json"))


def stance(result, id, concept):
    (argument,) = (each for each in result["arguments"] if each["id"] == id)
    return argument["psv"][[each["name"] for each in result["concepts"]].index(concept)]


def groups(result):
    return {each["id"]: set(each["stakeholders"]) for each in result["arguments"]}


def without_verdicts(result):
    """Verdicts are not stored in it, but tested anew by today's rules. The counts that they rest on must stay."""
    kinds = ("common_ground", "divides", "other_findings")
    counts = {each["concept"]: each["groups"] for kind in kinds for each in result[kind]}
    pairs = [{**pair, "shared": None, "disputed": None} for pair in result["pairs"]]
    return {**result, **dict.fromkeys((*kinds, "bridging_arguments")), "pairs": pairs, "counts": counts}


def assert_whole(release, folder):
    """Every stored value in result.json, and every public property of every node and edge."""
    for name in ISSUES:
        assert (
            lost(without_verdicts(surface.read(release / f"{name}.json")), without_verdicts(result(name, folder))) == []
        )
    before = surface.public_graph(surface.read(release / "database.json.gz"))
    before = {
        key: {name: value for name, value in properties.items() if name not in ("finding", "p_value")}
        for key, properties in before.items()
        if not any(edge in key for edge in FINDINGS)
    }
    assert lost(before, surface.public_graph(surface.dump())) == []


def assert_corrections_hold(release, hunting, park):
    for now in (hunting, park):
        before = surface.read(release / f"{now['name']}.json")
        assert groups(now) == groups(before)  # Those who were moved stay moved, and those who were removed stay out.
        assert now["campaigns"] == before["campaigns"]
        assert not now["corrections"]["unapplied"]
        for key in ("added", "dropped"):
            assert set(before["corrections"][key]) <= set(now["corrections"][key])
        assert lost(before["corrections"]["renamed"], now["corrections"]["renamed"]) == []
    names = {each["name"] for now in (hunting, park) for each in now["concepts"]}
    assert names >= {"heritage", "conservation", "litter", "pond"}
    assert not names & {"tradition", "deer", "rubbish"}
    assert stance(hunting, "4", "conservation") == [0, 0, 1]
    assert hunting["corrections"]["sample_accuracy"]["checked"] == 4


def test_a_backup_restores_whole(release, database, tmp_path):
    assert psvgraph.restore(release / "backup.jsonl.gz") == list(ISSUES)
    assert_whole(release, tmp_path)
    assert psvgraph.restore(release / "backup.jsonl.gz") == list(ISSUES)  # It is the same, so it needs no `replace`.


def test_a_database_is_upgraded_in_place_and_the_work_goes_on(release, old_database, cli, tmp_path):
    assert surface.schema() == old_database
    assert_whole(release, tmp_path)

    psvgraph.correct(GROUPED, stances=[("1", "dogs", "for")])
    psvgraph.correct(SIDED, stances=[("1", "heritage", "against")])
    hunting, park = (surface.analyze(cli, name, release, tmp_path / name, "--choose-again") for name in ISSUES)
    assert_corrections_hold(release, hunting, park)
    assert (stance(park, "1", "dogs"), stance(hunting, "1", "heritage")) == ([0, 0, 1], [1, 0, 0])

    fields = surface.read(release / "fields.json")
    written = [surface.read(tmp_path / name / "result.json") for name in ISSUES]
    assert lost_fields(fields["analyze"], surface.fields(hunting, park)) == []
    assert lost_fields(fields["result.json"], surface.fields(*written)) == []
    names = surface.graph_names(surface.dump())
    for kind, properties in surface.read(release / "graph.json").items():
        if kind in names or not any(edge in kind for edge in FINDINGS):
            assert set(properties) <= set(names[kind]), kind

    psvgraph.backup(tmp_path / "backup.jsonl.gz", only=ISSUES)
    delete_issues()
    psvgraph.restore(tmp_path / "backup.jsonl.gz")
    assert lost(written, [result(name, tmp_path) for name in ISSUES]) == []


def test_stored_stances_stay_until_the_model_must_run_and_then_it_says_so(release, database, cli, tmp_path):
    psvgraph.restore(release / "backup.jsonl.gz")
    before = psvgraph.load(SIDED)
    psvgraph.correct(SIDED, stances=[("1", "heritage", "against")])
    after = psvgraph.load(SIDED)
    assert after.record["stance_model"] == before.record["stance_model"] != local_model().name
    assert (after.psv != before.psv).any(axis=2).sum() == 1
    assert (after.counted != before.counted).sum() <= 1

    again = "Another version of psvgraph gave the stored stances, so all are predicted again."
    assert again in cli("correct", SIDED, "--add", "venison").stderr
    assert psvgraph.load(SIDED).record["stance_model"] == local_model().name
    assert again in cli("analyze", release / "input" / f"{GROUPED}.csv", "--out", tmp_path).stderr


def test_a_review_sheet_applies(release, database, tmp_path):
    psvgraph.restore(release / "backup.jsonl.gz")
    psvgraph.correct(GROUPED, review=release / "review.csv")
    park = result(GROUPED, tmp_path)
    names = {each["name"] for each in park["concepts"]}
    assert names >= {"seats", "gate"}
    assert not names & {"benches", "pond"}

    with (release / "review.csv").open(encoding="utf-8", newline="") as lines:
        answered = [row for row in csv.DictReader(lines) if row["your answer"]]
    stances, moved = ([row for row in answered if row["kind"] == kind] for kind in ("stance", "group"))
    assert {tuple(stance(park, row["id"], row["concept"])) for row in stances} == {(0, 1, 0)}
    assert park["corrections"]["sample_accuracy"]["checked"] == len(stances)
    assert [groups(park)[row["id"]] for row in moved] == [{"North", "South"}] * 4


def test_outcome_models_predict_as_before(release):
    for file, before in surface.read(release / "predictions.json").items():
        assert surface.prediction(release, release / file) == before


def test_a_persuasiveness_model_scores_as_before(release, tmp_path):
    """It is used by training an outcome model, which then holds it."""
    scorer, model = release / "persuasiveness-model.json", tmp_path / "model.json"
    psvgraph.train_outcome(release / "input" / "debates.jsonl", model, method="pdtb1", repeats=1, persuasiveness=scorer)
    assert surface.prediction(release, model) == surface.read(release / "predictions.json")["outcome-pdtb1.json"]


def test_a_trained_stance_model_predicts_as_before(release):
    pairs = [(f"really {verb} today", "parks") for verb in ("hate", "saw", "love")]
    found = psvgraph.predict_stances(pairs, stance_model=str(release / "stance-model"))
    assert found.argmax(axis=1).tolist() == [0, 1, 2]
