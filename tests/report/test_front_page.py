import re

from psvgraph.domain import Survey
from psvgraph.pipeline.counting import count
from psvgraph.report import briefing
from psvgraph.report.files import private_file
from psvgraph.report.publication import published
from psvgraph.report.summarizing import summary_of
from tests.made_up import issue, with_cells


def question(name, points, **fields):
    made = issue([("ab"[row // 30], ".") for row in range(60)], points=points)
    ticked = {"Did you go?": "Yes"}
    return count(with_cells(made, lambda _, each: {"columns": {**each.columns, **ticked}}, name=name, **fields))


def test_the_first_picture_and_the_differences_open_the_answers_of_their_own_question():
    questions = question("one", {"It is dear": "+." * 30}), question("two", {"It is far": "+" * 25 + "." * 35})
    survey = Survey("town", questions, questions[0].grouping, questions[0].turnout, ())
    front = private_file(survey, "html").decode().partition('class="question"')[0]
    links = dict(
        re.findall(r'<a href="\./(\w+/report.html#answers\?[^"]+)">([^<]+)</a>', front.partition("The questions")[0])
    )
    assert links == {"one/report.html#answers?point=1": "30", "two/report.html#answers?point=1": "25"}
    assert '<a href="./two/report.html#answers?group=1&amp;point=1">25 of 30' in front


def test_a_question_that_only_one_answer_led_to_says_so():
    summary = summary_of(question("why", {}, asked_after="Did you go?"))
    assert "All who wrote here had answered “Yes” to “Did you go?”" in str(briefing.who(summary).text)
    assert "may not have been put to everyone" in str(briefing.who(published(summary)).text)
