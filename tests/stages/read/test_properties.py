import csv
import io
import json
import re

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from psvgraph.stages.read.reading import read_file
from psvgraph.support.errors import InputError
from tests.stages.read.told import told

pytestmark = pytest.mark.slow

seeded = settings(derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck))
TEXTS = st.sampled_from(["N/A", "None", "007", "text", "comment", "'=1+1", ""]) | st.text("ab é€\"',;|\t\n")
ROWS = st.lists(st.tuples(TEXTS, st.sampled_from(["pro", "con", ""])), min_size=1, max_size=8)
NAMES = st.sampled_from(["text", "Comment", "RESPONSE"])


def holds(reading, rows):
    expected = [(f"00{n}", text.strip(), side or None) for n, (text, side) in enumerate(rows)]
    expected = [each for each in expected if each[1] != "N/A" and each[1].strip(" ,;")]
    assert [(a.id, a.text, a.side) for a in reading.debates[0].arguments] == expected
    assert (reading.read, reading.rows) == (len(expected), len(rows))


@seeded
@given(
    rows=ROWS,
    name=NAMES,
    delimiter=st.sampled_from(",;\t|"),
    end=st.sampled_from(["\n", "\r\n", "\r"]),
    encoding=st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]),
    titles=st.sampled_from([[], [["Our survey"], []], [["Exported", "Monday"]], [["Comments", "", ""]]]),
    quoting=st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
)
def test_a_table_survives_every_way_of_saving_it(save, rows, name, delimiter, end, encoding, titles, quoting):
    text = io.StringIO()
    body = ([f"00{n}", *row] for n, row in enumerate(rows))
    csv.writer(text, delimiter=delimiter, quoting=quoting, lineterminator="\n").writerows(
        [*titles, ["id", name, "side"], *body, ["", "", ""]]
    )
    holds(read_file(save(text.getvalue().replace("\n", end).encode(encoding))), rows)


@settings(seeded, max_examples=20)
@given(rows=ROWS, name=NAMES)
def test_a_table_survives_json_and_excel(save, rows, name):
    header, body = ["id", name, "side"], [[f"00{n}", *row] for n, row in enumerate(rows)]
    holds(read_file(save(json.dumps([dict(zip(header, row, strict=True)) for row in body]), "a.json")), rows)
    holds(read_file(save({"One": [header, *body]}, "a.xlsx")), rows)


PIECES = ["text", "id", "side", "topic", "Timestamp", "Why?", "pro", "1", "One two three four.", "1.1. Con: ", "1. "]
PIECES += [*',,;\t\n\n"[]{}: ', '"arguments"', '"text"', "Response ID", "moderated", "comment-body"]


@settings(seeded, max_examples=300)
@given(
    content=st.binary(max_size=30) | st.lists(st.sampled_from(PIECES), max_size=30).map("".join),
    name=st.sampled_from(["a.csv", "a.txt", "a.json"]),
)
def test_any_file_is_accounted_for_or_refused_with_a_message(save, content, name):
    try:
        reading = read_file(save(content, name))
    except InputError as error:
        assert name in str(error)
    else:
        assert all(debate.notes[0] == reading.summary for debate in reading.debates)
        assert reading.read <= sum(len(debate.arguments) for debate in reading.debates)
        assert len({each.row for each in reading.skipped}) == len(reading.skipped)


HEADERS = ["text", "Q1", "Name", "email", "side", "Why?", "What should change?", "Response", "id", "", "Age"]
CELLS = ["", "N/A", "[deleted]", "See attached", "pro", "0", "1", "Open-Ended Response", "Q2", "a@example.org"]
CELLS += ["The bins are full by Tuesday.", "More buses would help us all.", "Person A", "What do you think?"]


@settings(seeded, max_examples=300)
@given(data=st.data(), header=st.lists(st.sampled_from(HEADERS), min_size=2, max_size=5))
def test_every_row_of_any_table_is_read_or_skipped_with_a_reason(save, data, header):
    rows = data.draw(st.lists(st.lists(st.sampled_from(CELLS), min_size=len(header), max_size=len(header)), max_size=9))
    table = [row for row in (header, *rows) if any(row)]
    try:
        reading = read_file(save(table))
    except InputError as error:
        assert "talk.csv" in str(error)
        return
    notes = " ".join(told(reading.debates[0]))
    above = re.search(r"Rows above the header were left out: ([\d, ]+)(?:and (\d+) more)?", notes)
    outside = len(re.findall(r"\d+", above[1])) + int(above[2] or 0) if above else 0
    outside += 2 if "read as one header" in notes else "no header" not in notes
    assert reading.read + len(reading.skipped) == len(table) - outside
    assert all(each.reason for each in reading.skipped)
