import pytest

from psvgraph.domain.debate import Argument, Debate
from psvgraph.graph.issues import discard, open_draft
from psvgraph.language.embedding import load_embedder
from psvgraph.language.english.parser import load_parser
from psvgraph.stages.align import align, joins

TEXTS = [
    "I have thought about it. The death penalty is a cruel punishment for murder.",
    "Violence is no answer to crime, and a prison is enough for a murderer.",
    "Criminals who are violent belong in jail, and the zorblat lobby knows it.",
    "The zorblat lobby wants revenge, but justice needs a fair trial and a judge.",
    "?!",
    " ",
]


@pytest.fixture
def aligned(core_graph):
    """Aligns texts, and gives the properties of each EVOKES edge by argument and concept."""
    drafts = []

    def run(texts, **options):
        debate = Debate("alignment", None, tuple(Argument(str(n), text) for n, text in enumerate(texts)))
        drafts.append(open_draft(core_graph, debate))
        align(core_graph, drafts[-1], debate, load_parser().parse(texts), load_embedder(), **options)
        rows = core_graph.query(
            "MATCH (a:PsvArgument {psv_issue: $uid})-[e:EVOKES]->(c) "
            "RETURN a.id AS id, c.name AS name, properties(e) AS how",
            {"uid": drafts[-1]},
        )
        edges = {(int(row["id"]), row["name"]): row["how"] for row in rows}
        assert len(edges) == len(rows)
        return edges

    yield run
    for uid in drafts:
        discard(core_graph, uid)


def test_an_edge_says_where_and_in_which_words_its_concept_was_evoked(aligned):
    edges = aligned(TEXTS)
    how = edges[0, "death penalty"]
    assert (how["via"], how["sentence"], how["written"]) == ("mention", 1, "death penalty")
    how = edges[2, "violence"]
    assert (how["via"], how["written"]) == ("similarity", "violent")
    assert all(how["written"] in TEXTS[n] for (n, _), how in edges.items() if how["via"] != "path")


def test_paths_add_concepts_with_their_triples_and_can_be_switched_off(aligned):
    edges = aligned(TEXTS, way="paths")
    reached = {key: how for key, how in edges.items() if how["via"] == "path"}
    assert reached
    assert all(len(how["triples"]) == len(how["path"]) - 1 >= 2 for how in reached.values())
    assert aligned(TEXTS, way="words") == {key: how for key, how in edges.items() if key not in reached}


def test_a_recurring_phrase_that_conceptnet_lacks_becomes_a_concept(aligned, core_graph):
    assert {(2, "zorblat lobby"), (3, "zorblat lobby")} <= aligned(TEXTS).keys()
    rows = core_graph.query(
        "MATCH (c:Concept {name: 'zorblat lobby'})-[:REFINES]->(b) RETURN c.source AS source, b.name AS broader"
    )
    assert rows == [{"source": "text", "broader": "lobby"}]


def test_other_issues_change_nothing(aligned):
    alone = aligned(TEXTS)
    aligned(["Cruel punishments and violent criminals. Murderers fear fair trials and zorblat lobbies."] * 20)
    assert aligned(TEXTS) == alone


def test_texts_without_words_evoke_nothing(aligned):
    assert aligned(["?!", " "]) == aligned([" "]) == {}


def test_other_words_for_one_thing_count_towards_the_commonest(aligned):
    texts = ["The cost is too high."] * 4 + ["The price is absurd.", "It is expensive.", "The noise is awful."]
    edges = aligned(texts)
    assert [n for n in range(7) if (n, "cost") in edges] == [0, 1, 2, 3, 4, 5]
    how = edges[4, "cost"]
    assert (how["via"], how["joined"], how["triples"]) == ("similarity", "price", ["price is a kind of cost"])
    assert 0 < how["cost"] <= (1 - joins.ALIKE) / 2
    assert (4, "cost") not in aligned(texts, way="words")


@pytest.mark.parametrize(
    ("common", "other"),
    [("employment", "unemployment"), ("girls", "boys"), ("food", "water"), ("hunting", "trophy hunting")],
)
def test_opposites_neighbours_and_narrower_phrases_are_not_joined(aligned, common, other):
    edges = aligned([f"We should talk about {name}." for name in [common] * 3 + [other] * 2])
    assert any(how["written"] == other for (n, _), how in edges.items() if n == 3)
    assert not any("joined" in how for how in edges.values())


def test_an_adjective_inside_a_phrase_evokes_no_noun_of_its_own(aligned):
    assert not any(name == "mentality" for _, name in aligned(["Mental health is neglected."] * 3))
