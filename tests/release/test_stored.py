"""What was stored with a release opens whole: its backup, its database, its review sheet and its models."""

import csv
import re
from collections import defaultdict

import pytest

import psvgraph
from tests.release import surface
from tests.release.pinned import RELEASES, delete_issues, lost, lost_fields, results
from tests.release.surface import GROUPED, ISSUES, SIDED, SURVEY, VOTED

pytestmark = pytest.mark.slow

SET_VERSION = "MATCH (state:PsvState {name: 'schema'}) SET state.version = $version"
# Whether these are there depends on probabilities, and so on the processor.
FINDINGS = ("-AGREES_WITH->", "-DISAGREES_WITH->", "-FAVORS->", "-OPPOSES->")
VERDICTS = ("finding", "p_value")
# A theme was a word that several wordings shared. It is a topic now, and these releases found none.
THEMES = ("theme", "themes")
WORRIES = "release-street-what-worries-you-most-about-the-building-works"
# Values that were wrong, by how `lost` begins to name them.
CORRECTED = {
    "8c64810": (
        # An argument that the user had moved still had its old group in its cell.
        "release-hunting.arguments[5].columns.stakeholder was 'Hunters', and is 'Hunters; Animal advocates'",
        "$.Argument/release-hunting/6.stakeholder was 'Hunters', and is 'Hunters; Animal advocates'",
        "release-park.arguments[2].columns.district was 'North', and is 'South'",
        "$.Argument/release-park/3.district was 'North', and is 'South'",
    ),
    "cfaba78": (
        # The three senders of a campaign were one person in the count of sides.
        "release-hunting.differences[0].groups[0].people was 20, and is 22",
        "release-hunting.differences[0].groups[0].count was 19, and is 21",
        "release-hunting.tables[0].groups[0].people was 20, and is 22",
        "release-hunting.tables[0].groups[0].counts[0] was 19, and is 21",
        "$.Stakeholder/release-hunting/Animal advocates -COUNTS-> Difference/release-hunting/1.people was 20",
        "$.Stakeholder/release-hunting/Animal advocates -COUNTS-> Difference/release-hunting/1.count was 19, and is 21",
        # The answer in French, which no model read, was in the base of its group.
        "release-street-please-explain-your-answer.stakeholders[0].people was 11, and is 10",
        "$.Stakeholder/release-street-please-explain-your-answer/Resident.people was 11, and is 10",
        # With only one group, the closed questions were not counted.
        "release-street-what-would-make-you-visit-the-town-centre.tables was [], and is [{",
        "release-votes.tables was [], and is [{",
        # The test was too weak to find that 5 of 10 traders and none of 11 residents say "The shops will lose trade".
        f"{WORRIES}.differences was [{{'kind': 'column'",
        f"{WORRIES}.pairs[1].differences was ['Do you support closing the high street?'], and is ['Do you support",
        f"$.Stakeholder/{WORRIES}/Resident -DIFFERS_FROM-> ",
    ),
}
WITH_POINTS = [release for release in RELEASES if (release / "review-points.csv").exists()]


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


def without(keys, value):
    """The value with none of these keys, at any depth."""
    if isinstance(value, dict):
        return {key: without(keys, item) for key, item in value.items() if key not in keys}
    return [without(keys, item) for item in value] if isinstance(value, list) else value


def without_verdicts(result):
    """Verdicts are not stored in it, but tested anew by today's rules. The counts that they rest on must stay."""
    kinds = ("common_ground", "divides", "other_findings")
    counts = {each["concept"]: each["groups"] for kind in kinds for each in result[kind]}
    return without((*kinds, *VERDICTS, "bridging_arguments", "shared", "disputed"), result) | {"counts": counts}


def comparable(result):
    """The order of the stances that the user checked means nothing, and quotes are ranked by today's rules."""
    result = without(THEMES, without_verdicts(result))
    for point in result.get("points", ()):
        point["quotes"].sort(key=lambda each: each["argument"])
    for corrections in filter(None, (result["corrections"], result["corrections"].get("points"))):
        corrections["stances"].sort(key=lambda each: (each["argument"], each["concept"]))
    return result


def assert_whole(release, folder):
    """Every stored value in result.json, and every public property of every node and edge."""
    assert surface.stored() == list(results(release))
    before = surface.public_graph(surface.read(release / "database.json.gz"))
    before = {key: properties for key, properties in before.items() if not any(edge in key for edge in FINDINGS)}
    changes = lost(without(VERDICTS + THEMES, before), surface.public_graph(surface.dump()))
    for name, before in results(release).items():
        now = result(name, folder)
        changes += lost(comparable(before), comparable(now), name)
        assert removed(now) == removed(before), name
    assert [each for each in changes if not each.startswith(CORRECTED.get(release.name, ()))] == []


def removed(result):
    return sum(map(int, re.findall(r"Removed on request, and so left out: (\d+)", " ".join(result["notes"]))))


def questions(release):
    """The result.json of each question of the release's survey, in their order."""
    found = [each for each in results(release).values() if each.get("part_of") == SURVEY]
    return sorted(found, key=lambda each: each["position"])


def makers(result):
    return {point["text"]: (set(point["made_by"]), set(point["denied_by"])) for point in result["points"]}


def assert_the_survey_goes_on(release, cli, folder):
    """A correction, a removal and a run on the file all keep what the user had done."""
    why, worries = questions(release)
    psvgraph.correct(why["name"], point_stances=[("R1", "Eating outside would be pleasant", "denies")])
    psvgraph.remove(SURVEY, authors=["resident12@example.org"])
    surface.analyze_survey(cli, release / "input" / f"{SURVEY}.csv", folder / SURVEY)
    assert surface.stored() == list(results(release))  # The question that had left the survey is still there.
    survey = psvgraph.load_survey(SURVEY)
    assert [each.name for each in survey.questions] == [why["name"], worries["name"]]
    assert survey.recurring
    for before in (why, worries):
        assert set(groups(result(before["name"], folder))) == set(groups(before)) - {"R12"}

    now = result(why["name"], folder)
    old, new = why["corrections"]["points"], now["corrections"]["points"]
    kept = ("added", "dropped", "renamed", "sample_accuracy")
    assert lost({key: old[key] for key in kept}, new) == []
    assert not new["unapplied"]
    assert len(new["stances"]) == len(old["stances"]) + 1
    assert makers(now).keys() == makers(why).keys()
    assert "R1" in makers(now)["Eating outside would be pleasant"][1]
    made_by, denied_by = makers(now)[old["renamed"]["The air will be cleaner"]]
    assert "R9" in made_by  # This was set before the merge, and the next after it.
    assert "T7" in denied_by


def assert_the_code_frame_stays(release, folder):
    psvgraph.analyze(release / "input" / VOTED, concepts=3)
    before, now = results(release)[VOTED], result(VOTED, folder)
    assert makers(now).keys() == makers(before).keys()
    assert lost(without(VERDICTS, before["votes"]), now["votes"]) == []


def assert_corrections_hold(release, hunting, park):
    for now in (hunting, park):
        before = surface.read(release / f"{now['name']}.json")
        assert groups(now) == groups(before)  # Those who were moved stay moved, and those who were removed stay out.
        assert now["campaigns"] == before["campaigns"]
        assert not now["corrections"]["unapplied"]
        if before["outcome"]:  # A model of the user's own stays. The shipped one is that of today's default method.
            assert now["outcome"]["trained_on"] == before["outcome"]["trained_on"]
        for key in ("added", "dropped"):
            assert set(before["corrections"][key]) <= set(now["corrections"][key])
        assert lost(before["corrections"]["renamed"], now["corrections"]["renamed"]) == []
    names = {each["name"] for now in (hunting, park) for each in now["concepts"]}
    assert names >= {"heritage", "conservation", "litter", "pond"}
    assert not names & {"tradition", "deer", "rubbish"}
    assert stance(hunting, "4", "conservation") == [0, 0, 1]
    assert hunting["corrections"]["sample_accuracy"]["checked"] == 4


def assert_a_correction_is_undone_and_a_removal_is_made(folder):
    psvgraph.correct(GROUPED, stances=[("1", "dogs", "for")])
    before = result(GROUPED, folder)
    psvgraph.correct(GROUPED, drop=["litter"], stances=[("1", "dogs", "against")])
    assert result(GROUPED, folder) != before
    psvgraph.correct(GROUPED, undo=True)
    assert result(GROUPED, folder) == before

    psvgraph.remove(GROUPED, arguments=["2"])
    after = result(GROUPED, folder)
    assert groups(after) == {id: some for id, some in groups(before).items() if id != "2"}
    assert after["corrections"]["renamed"] == before["corrections"]["renamed"] != {}

    psvgraph.correct(GROUPED, undo=True)
    cleared = psvgraph.correct(GROUPED, undo=True)  # All the corrections that the release had stored are one step.
    assert not cleared.corrections.renamed and not cleared.corrections.history
    assert "park" in cleared.table.place and "pond" not in cleared.table.place
    assert len(cleared.arguments) == len(after["arguments"])


def test_a_backup_restores_whole(release, database, tmp_path):
    names = list(results(release))
    assert psvgraph.restore(release / "backup.jsonl.gz") == names
    assert_whole(release, tmp_path)
    assert psvgraph.restore(release / "backup.jsonl.gz") == names  # It is the same, so it needs no `replace`.
    assert_a_correction_is_undone_and_a_removal_is_made(tmp_path)
    if release in WITH_POINTS:  # A question that had left the survey is still of its family.
        psvgraph.delete(SURVEY)
        assert surface.stored() == [name for name in names if not name.startswith(SURVEY)]


def test_a_database_is_upgraded_in_place_and_the_work_goes_on(release, old_database, cli, tmp_path):
    assert surface.schema() == old_database
    assert_whole(release, tmp_path)

    psvgraph.correct(GROUPED, drop=["litter"])
    psvgraph.correct(GROUPED, undo=True)
    psvgraph.correct(GROUPED, stances=[("1", "dogs", "for")])
    psvgraph.correct(SIDED, stances=[("1", "heritage", "against")])
    hunting, park = (surface.analyze(cli, name, release, tmp_path / name, "--choose-again") for name in ISSUES)
    assert_corrections_hold(release, hunting, park)
    assert (stance(park, "1", "dogs"), stance(hunting, "1", "heritage")) == ([0, 0, 1], [1, 0, 0])

    if release in WITH_POINTS:
        assert_the_survey_goes_on(release, cli, tmp_path)
        assert_the_code_frame_stays(release, tmp_path)

    fields = surface.read(release / "fields.json")
    written = [
        surface.read(tmp_path / name / "result.json") if name in ISSUES else result(name, tmp_path)
        for name in surface.stored()
    ]
    assert lost_fields(fields["analyze"], surface.fields(hunting, park)) == []
    assert lost_fields(fields["result.json"], surface.fields(*written)) == []
    names = surface.graph_names(surface.dump())
    for kind, properties in surface.read(release / "graph.json").items():
        if kind in names or not any(edge in kind for edge in FINDINGS):
            assert set(properties) - {*THEMES} <= set(names[kind]), kind

    psvgraph.backup(tmp_path / "backup.jsonl.gz", only=surface.stored())
    delete_issues()
    psvgraph.restore(tmp_path / "backup.jsonl.gz")
    assert lost(written, [result(name, tmp_path) for name in surface.stored()]) == []


def stance_model(name):
    (row,) = psvgraph.query("MATCH (issue:Issue {name: $name}) RETURN issue.stance_model AS model", {"name": name})
    return row["model"]


def test_stored_stances_stay_until_the_model_must_run_and_then_it_says_so(database, cli, tmp_path):
    (release,) = (each for each in RELEASES if each.name == "8c64810")  # Its stance model is not today's.
    psvgraph.restore(release / "backup.jsonl.gz")
    before, old_model = psvgraph.load(SIDED), stance_model(SIDED)
    after = psvgraph.correct(SIDED, stances=[("1", "heritage", "against")])
    assert stance_model(SIDED) == old_model
    assert (after.psv != before.psv).any(axis=2).sum() == 1
    assert (after.counted != before.counted).sum() <= 1

    again = "Another version of psvgraph gave the stored stances"
    assert again in cli("correct", SIDED, "--add", "venison").stderr
    assert stance_model(SIDED) != old_model
    assert again in cli("analyze", release / "input" / f"{GROUPED}.csv", "--out", tmp_path).stderr


def answered(file):
    with file.open(encoding="utf-8", newline="") as lines:
        return [row for row in csv.DictReader(lines) if row["your answer"]]


def test_review_sheets_apply(release, database, tmp_path):
    psvgraph.restore(release / "backup.jsonl.gz")
    psvgraph.correct(GROUPED, review=release / "review.csv")
    park = result(GROUPED, tmp_path)
    names = {each["name"] for each in park["concepts"]}
    assert names >= {"seats", "gate"}
    assert not names & {"benches", "pond"}

    rows = answered(release / "review.csv")
    stances, moved = ([row for row in rows if row["kind"] == kind] for kind in ("stance", "group"))
    assert {tuple(stance(park, row["id"], row["concept"])) for row in stances} == {(0, 1, 0)}
    assert park["corrections"]["sample_accuracy"]["checked"] == len(stances)
    assert [groups(park)[row["id"]] for row in moved] == [{"North", "South"}] * 4

    if release in WITH_POINTS:
        assert_the_sheet_of_points_applies(release, tmp_path)


def assert_the_sheet_of_points_applies(release, folder):
    _, before = questions(release)
    psvgraph.correct(before["name"], review=release / "review-points.csv")
    now, rows = result(before["name"], folder), answered(release / "review-points.csv")
    changed = {row["your answer"].split()[0]: row["concept"] for row in rows if row["kind"] == "point"}
    gone = {changed[change] for change in ("reword", "merge", "drop")}
    assert makers(now).keys() == makers(before).keys() - gone | {"It will be too loud", "Everything will be dirty"}
    assert makers(now)["It will be too loud"] == makers(before)[changed["reword"]]
    merged_into = now["corrections"]["points"]["renamed"][changed["merge"]]
    assert makers(now)[merged_into][0] == makers(before)[merged_into][0] | makers(before)[changed["merge"]][0]
    silenced = [row for row in rows if row["kind"] == "point stance"]
    assert all(row["id"] not in makers(now)[row["concept"]][0] for row in silenced)
    assert now["corrections"]["points"]["sample_accuracy"]["checked"] == len(silenced) > 0


def test_outcome_models_predict_as_before(release):
    for file, before in surface.read(release / "predictions.json").items():
        assert surface.prediction(release, release / file) == before


def test_a_persuasiveness_model_scores_as_before(release, tmp_path):
    """It is used by training an outcome model, which then holds it."""
    scorer, model = release / "persuasiveness-model.json", tmp_path / "model.json"
    psvgraph.train_outcome(release / "input" / "debates.jsonl", model, method="pdtb1", repeats=1, persuasiveness=scorer)
    assert surface.prediction(release, model) == surface.read(release / "predictions.json")["outcome-pdtb1.json"]


@pytest.mark.parametrize(
    "folder",
    [each for release in RELEASES for each in release.glob("stance-model")],
    ids=lambda folder: folder.parent.name,
)
def test_a_trained_stance_model_predicts_as_before(folder):
    pairs = [(f"really {verb} today", "parks") for verb in ("hate", "saw", "love")]
    found = psvgraph.predict_stances(pairs, stance_model=str(folder))
    assert found.argmax(axis=1).tolist() == [0, 1, 2]
