"""Sides go by what people ticked."""

from dataclasses import replace

from psvgraph.pipeline.counting import count
from psvgraph.report.files import private_file
from psvgraph.stages.stakeholders.groups import by_column
from tests.made_up import issue, with_cells


def test_a_reader_never_meets_pro_or_con_where_people_ticked_yes_or_no():
    made = issue([("a", "+")] * 12 + [("b", "-")] * 12, points={"Air matters": "+" * 12 + "." * 12})

    def cells(row, argument):
        return {
            "side": "pro" if row < 12 else "con",
            "columns": {"group": "a", "Close it?": "Yes" if row < 12 else "No"},
        }

    made = with_cells(made, cells)
    text = private_file(count(replace(made, grouping=by_column(made.debate.arguments, "side"))), "md").decode()
    assert "12 people are on the “Yes” side, and 12 on the “No” side" in text and "from the “Yes” side" in text
    assert "pro side" not in text.casefold() and "con side" not in text.casefold()
