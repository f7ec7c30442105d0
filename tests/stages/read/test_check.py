import json
import subprocess
import sys

from click.testing import CliRunner

from psvgraph.api.reading import read_debates
from psvgraph.cli.check import check
from tests.stages.read.told import told

COPY = "Cars make the square unsafe for our children and their grandparents."
ROWS = [
    ["id", "stance", "party", "comment"],
    ["01", "for", "Green", COPY],
    ["02", "for", "Green", COPY.upper()],
    ["03", "against", "Blue", ""],
    ["04", "against", "Blue", "狩猎是残忍的"],
]


def run(*args):
    result = CliRunner().invoke(check, list(map(str, args)), catch_exceptions=False)
    assert result.exit_code == 0
    return result.stdout


def test_json_has_the_arguments_the_skipped_rows_and_the_counts(save):
    found = json.loads(run(save(ROWS), "--format", "json"))
    assert [(a["id"], a["side"]) for a in found["arguments"]] == [("01", "pro"), ("02", "pro"), ("04", "con")]
    assert (found["rows"], found["skipped"]) == (4, [{"row": 4, "reason": "no text"}])
    (issue,) = found["issues"]
    assert (issue["sides"], issue["groups"]["party"]) == ({"pro": 2, "con": 1, "none": 0}, {"Green": 2, "Blue": 1})
    assert (issue["duplicates"], issue["not_english"], issue["problem"]) == ([["01", "02"]], [], None)
    assert issue["languages"] == {"en": 2, "zh": 1}
    assert tuple(issue["notes"]) == told(read_debates(save(ROWS))[0])


def test_the_text_says_the_same_and_flags_change_it(save):
    output = " ".join(run(save(ROWS)).split())
    for part in (
        "3 read, 1 skipped",
        "comment text",
        "pro (2), con (1)",
        "ids 01, 02",
        "no text: 1, at row 4",
        "seconds",
    ):
        assert part in output
    assert "Sides:" not in run(save(ROWS), "--side-column", "none")
    assert "Cannot be analysed" in run(save(ROWS[:2]))


def test_progress_goes_to_standard_error(save):
    result = CliRunner().invoke(check, [str(save(ROWS)), "--format", "json"])
    assert result.stderr == "Reading the file...\nLooking for copies and other languages...\n"
    assert json.loads(result.stdout)["read"] == 3


def test_no_model_or_database_is_imported(save):
    code = (
        "import sys; from psvgraph.cli.check import check; check(sys.argv[1:], standalone_mode=False); "
        "sys.exit(bool({'spacy', 'onnx', 'onnxruntime', 'neo4j'} & sys.modules.keys()))"
    )
    assert subprocess.run([sys.executable, "-c", code, save(ROWS)], capture_output=True).returncode == 0


def test_the_estimate_grows_with_the_words_and_with_the_issues(save):
    def seconds(issues, words):
        rows = [["issue", "text"], *([issue, f"{row} " + "cars " * words] for issue in issues for row in range(100))]
        return json.loads(run(save(rows), "--format", "json"))["estimated_seconds"]

    assert seconds(["Ban cars"], 20) < seconds(["Ban cars"], 40) < seconds(["Ban cars", "Ban vans"], 20)
