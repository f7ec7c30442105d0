"""Counting and selection, against counts by hand on made-up edges."""

import pytest

from psvgraph.domain.debate import Argument, Debate
from psvgraph.graph.issues import discard, open_draft
from psvgraph.language.embedding import load_embedder
from psvgraph.language.parsing import load_parser
from psvgraph.stages.signature import select_signature
from psvgraph.stages.signature.candidates import count_concepts
from psvgraph.support.errors import InputError

# Four arguments for, two against, and one on no side.
EVOKED = [
    ("pro", "zqcruel zqpain zqpains zqboth"),
    ("pro", "zqcruel zqpain zqboth"),
    ("pro", "zqcruel zqpains zqmeat"),
    ("pro", "zqcruel zqpain zqrare"),
    ("con", "zqmeat zqjobs zqboth"),
    ("con", "zqmeat"),
    (None, "zqjobs zqboth"),
]


@pytest.fixture
def draft(graph):
    """Stores arguments whose every word is a concept that they evoke."""
    drafts = []

    def store(rows):
        debate = Debate("counts", None, tuple(Argument(str(n), t, side) for n, (side, t) in enumerate(rows)))
        drafts.append(open_draft(graph, debate))
        graph.query(
            "MATCH (a:PsvArgument {psv_issue: $uid}) UNWIND split(a.text, ' ') AS name "
            "MERGE (c:Concept:PsvConcept {name: name, source: 'text'}) "
            "CREATE (a)-[:EVOKES {via: 'mention', psv_role: 'whole', "
            "psv_lemma: replace(name, 'pains', 'pain')}]->(c)",
            {"uid": drafts[-1]},
            write=True,
        )
        return drafts[-1], debate

    yield store
    for uid in drafts:
        discard(graph, uid)


def as_paper(graph, uid, debate, **options):
    parsed = load_parser().parse([argument.text for argument in debate.arguments])
    signature, _ = select_signature(graph, uid, debate, parsed, load_embedder(), method="paper", **options)
    return [(p.name, p.reason, p.score) for p in signature]


def test_equation_2_is_the_share_of_each_side(graph, draft):
    draft([("con", "zqcruel"), ("pro", "zqmeat")])  # Another issue, which must not count.
    uid, _ = draft(EVOKED)
    assert {c.name: (c.pro, c.con, c.contrast, c.arguments) for c in count_concepts(graph, uid)[0]} == {
        "zqcruel": (1, 0, 1, 4),
        "zqpain": (0.75, 0, 0.75, 3),
        "zqpains": (0.5, 0, 0.5, 2),
        "zqrare": (0.25, 0, 0.25, 1),
        "zqboth": (0.5, 0.5, 0, 4),
        "zqmeat": (0.25, 1, -0.75, 3),
        "zqjobs": (0, 0.5, -0.5, 2),
    }


def test_the_paper_takes_the_top_of_each_side_without_duplicate_lemmas(graph, draft):
    assert as_paper(graph, *draft(EVOKED), size=6) == [
        ("zqcruel", "pro", 1),
        ("zqmeat", "con", 0.75),
        ("zqpain", "pro", 0.75),
        ("zqjobs", "con", 0.5),
        ("zqrare", "pro", 0.25),
    ]


@pytest.mark.parametrize("side", [None, "pro"])
def test_without_two_sides_the_most_frequent_are_taken(graph, draft, side):
    uid, debate = draft([(side, text) for _, text in EVOKED])
    assert as_paper(graph, uid, debate, size=2) == [("zqboth", "frequent", 4), ("zqcruel", "frequent", 4)]


def test_choosing_again_replaces_the_stored_signature(graph, draft):
    uid, debate = draft(EVOKED)
    as_paper(graph, uid, debate, size=6)
    as_paper(graph, uid, debate, size=2, own=["  Zq  OWN'}) ", "zq own'})"])
    rows = graph.query(
        "MATCH (:PsvIssue {uid: $uid})-[p:HAS_PERSPECTIVE]->(c:Concept) "
        "RETURN [p.rank, c.name, p.reason] AS row ORDER BY p.rank",
        {"uid": uid},
    )
    assert [r["row"] for r in rows] == [[1, "zqcruel", "pro"], [2, "zqmeat", "con"], [3, "zq own'})", "user"]]


def test_an_own_concept_is_tied_to_its_mentions_and_displaces_its_twin(graph, draft):
    uid, debate = draft([("pro", "zqdeer zqhunts"), ("con", "zqmeat"), ("con", "zqjobs")])
    names = [name for name, *_ in as_paper(graph, uid, debate, own=["zqdeer zqhunting", "zqmeats"])]
    assert "zqmeat" not in names
    rows = graph.query(
        "MATCH (a)-[e:EVOKES]->(:Concept {name: 'zqdeer zqhunting'}) RETURN a.id AS id, e.written AS written"
    )
    assert rows == [{"id": "0", "written": "zqdeer zqhunts"}]


@pytest.mark.parametrize("options", [{"own": [" "]}, {"own": ["a" * 500]}, {"size": -1}, {"method": "best"}])
def test_a_bad_setting_is_refused(graph, draft, options):
    with pytest.raises(InputError):
        select_signature(graph, *draft(EVOKED), [], load_embedder(), **options)
