"""Counting and selection, against counts by hand on made-up edges."""

import pytest

from psvgraph.domain.debate import Argument, Debate
from psvgraph.graph.issues import discard, open_draft
from psvgraph.graph.signature import count_concepts
from psvgraph.language.embedding import load_embedder
from psvgraph.language.english.parser import load_parser
from psvgraph.stages.signature.candidates import Candidate
from psvgraph.stages.signature.selection import select_signature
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
    signature = select_signature(graph, uid, debate, parsed, load_embedder(), method="paper", **options)
    return [(p.name, p.reason, p.score) for p in signature.concepts]


def test_equation_2_is_the_share_of_each_side(graph, draft):
    draft([("con", "zqcruel"), ("pro", "zqmeat")])  # Another issue, which must not count.
    uid, _ = draft(EVOKED)
    counts = [Candidate(**row) for row in count_concepts(graph, uid)[0]]
    assert {c.name: (c.pro, c.con, c.contrast, c.arguments) for c in counts} == {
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


def test_an_own_concept_comes_last_and_once_in_whatever_spelling(graph, draft):
    chosen = as_paper(graph, *draft(EVOKED), size=2, own=["  Zq  OWN'}) ", "zq own'})"])
    assert [row[:2] for row in chosen] == [("zqcruel", "pro"), ("zqmeat", "con"), ("zq own'})", "user")]


def test_an_own_concept_is_tied_to_its_mentions_and_displaces_its_twin(graph, draft):
    uid, debate = draft([("pro", "zqdeer zqhunts"), ("con", "zqmeat"), ("con", "zqjobs")])
    names = [name for name, *_ in as_paper(graph, uid, debate, own=["zqdeer zqhunting", "zqmeats"])]
    assert "zqmeat" not in names
    rows = graph.query(
        "MATCH (a)-[e:EVOKES]->(:Concept {name: 'zqdeer zqhunting'}) RETURN a.id AS id, e.written AS written"
    )
    assert rows == [{"id": "0", "written": "zqdeer zqhunts"}]


@pytest.mark.parametrize("options", [{"own": [" "]}, {"own": ["a" * 500]}, {"method": "best"}])
def test_a_bad_setting_is_refused(graph, draft, options):
    with pytest.raises(InputError):
        select_signature(graph, *draft(EVOKED), [], load_embedder(), **options)
