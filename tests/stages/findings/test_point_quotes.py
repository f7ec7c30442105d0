from dataclasses import replace
from itertools import zip_longest

from psvgraph.pipeline.counting import count
from tests.made_up import issue

CLAIM, TOPIC = "The wait is too long", "Waiting times"
CLEAR = "I rang in March and was first seen in May."


def quoted(sentences, authors=None, languages=()):
    """Each sentence is (point, probability, text), and ends an answer of its own. Gives each point's telling quotes."""
    marks = {name: ["+" if point == name else "." for point, *_ in sentences] for name in (TOPIC, CLAIM)}
    rows = [("a", ".", author) for author in authors or [None] * len(sentences)]
    made = issue(rows, points=marks, topics={TOPIC: [CLAIM]})
    arguments = zip_longest(made.debate.arguments, languages, fillvalue="en")
    made = replace(made, debate=replace(made.debate, arguments=tuple(replace(a, language=c) for a, c in arguments)))
    columns = {each.point.text: each.column for each in made.readings.points}
    for row, (point, chance, text) in enumerate(sentences):
        columns[point].psv[row], columns[point].quotes[row] = (0, 1 - chance, chance), text
    points = count(made).points
    assert all(len(point.quotes) == len(point.made_by) for point in points)
    return {point.text: [quote.text for quote in point.quotes if quote.telling] for point in points}


def test_the_surest_comes_first_unless_it_cannot_be_read_alone():
    sentences = [
        (CLAIM, 0.99, "This is why my father went private in the end."),
        (CLAIM, 0.98, "Weeks " + "and more weeks " * 25 + "went by."),
        (CLAIM, 0.88, "Three hours on a plastic chair is no joke."),
        (CLAIM, 0.93, CLEAR),
    ]
    assert quoted(sentences)[CLAIM] == [CLEAR, sentences[2][2], sentences[0][2]]


def test_no_quote_repeats_the_wording_or_another_quote_and_no_doubtful_one_takes_its_place():
    sentences = [
        (CLAIM, 0.99, "The wait is far too long."),
        (CLAIM, 0.95, CLEAR),
        (CLAIM, 0.94, "I rang in March and was only seen in May."),
        (CLAIM, 0.55, "The magazines in the waiting room are old."),
    ]
    assert quoted(sentences)[CLAIM] == [CLEAR]


def test_one_author_is_quoted_once():
    other = "Three hours on a plastic chair is no joke."
    assert quoted([(CLAIM, 0.95, CLEAR), (CLAIM, 0.9, other)], ["ann", "ann"])[CLAIM] == [CLEAR]


def test_a_topic_shows_no_sentence_of_its_claim():
    own = "Nobody tells you how many are ahead of you."
    found = quoted([(CLAIM, 0.99, f"{CLAIM}."), (CLAIM, 0.97, CLEAR), (TOPIC, 0.85, own)])
    assert found == {CLAIM: [CLEAR], TOPIC: [own]}


def test_of_two_clear_quotes_the_one_in_the_main_language_comes_first():
    german = "Ich habe im März angerufen und kam erst im Mai dran."
    sentences = [(CLAIM, 0.99, german), (CLAIM, 0.95, CLEAR), (CLAIM, 0.55, "The magazines are old.")]
    assert quoted(sentences, languages=["de"])[CLAIM] == [CLEAR, german]
