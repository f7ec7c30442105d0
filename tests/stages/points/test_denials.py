from psvgraph.stages.points.denials import without_denied
from tests.made_up import vectors, with_points


def counted(table):
    return {name: "".join(".x"[each] for each in table.counted[:, c].tolist()) for name, c in table.place.items()}


def test_who_denies_that_it_deters_is_not_counted_for_deterrent():
    rows = [("a", f"++{mark}") for mark in "--+.."]
    said = {"It deters crime": "++-..", "Crime is as high with it": "...+."}
    made = with_points(
        vectors(rows, ["deterrent", "prison", "crime"], points=said), {}, {"rebuts": ("It deters crime",)}
    )
    found = counted(without_denied(made.table, made.point_table))
    assert found == {"deterrent": "xx..x", "prison": "xxxxx", "crime": "xxx.."}


def test_a_point_on_care_is_not_about_careers():
    made = vectors([("a", "--")] * 3, ["careers", "care"], points={"Care costs too much": "++-"})
    assert counted(made.table) == {"careers": "xxx", "care": "xx."}
    assert made.statements[0].concepts == ("care",)
