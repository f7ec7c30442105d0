"""The headings and the sentences of the document on a whole survey."""

from collections.abc import Sequence

from psvgraph.report.blocks import Text, joined, say
from psvgraph.report.english.numbers import Figure
from psvgraph.report.english.points import sized
from psvgraph.report.summary import Breakdown, Said, SurveySummary
from psvgraph.support import abridged, count, first_few, listed

CLOSED_QUESTIONS = "The closed questions"
EVERYONE_TOGETHER = "Everyone together"
THE_QUESTIONS = "The questions"
DIFFER_IN_TICKS = "Where the groups differ most, in what they ticked"
DIFFER_IN_TEXTS = "Where they differ most in what they wrote"
SAID_MOST = "What people say most"
RECURRING = "Points that recur across questions"
ANSWERS = "Answers"
NOT_READ = "Not read"
NO_GROUP = "No group given"
ON_THE_UNREAD = "Answers in a language that was not read are in no point. Their authors' ticks count."
ALL_QUESTIONS = "All questions"
NEXT_QUESTION = "Next question"


def default_title(name: str) -> str:
    return f"What people said in the survey “{name}”"


def unfinished(questions: Sequence[str]) -> str:
    missing = listed([f"“{abridged(each, 100)}”" for each in questions])
    return f"This survey is unfinished. Its last run stopped before it had analysed {missing}"


def overview(survey: SurveySummary) -> str:
    everyone, questions = survey.everyone, survey.questions
    people, answers = everyone.turnout.total.people, sum(each.answers or 0 for each in questions)
    wrote = "answers" if everyone.is_public else count(answers, "answer")
    return (
        f"{count(people, 'person', 'people') if people else 'A few people'} wrote {wrote} to "
        f"{count(len(questions), 'open question')}. Those who wrote nothing are in no count."
    )


def asked_after(question: str) -> str:
    return f"Asked after: {abridged(question, 480)}"


def ticks_on_that(table: Breakdown) -> str:
    return f"Ticks on that, by everyone, whether or not they wrote here: {totals(table)}"


def totals(table: Breakdown) -> str:
    counts = zip(table.columns, table.total.counts, strict=True)
    return "; ".join(f"“{abridged(answer, 260)}” {Figure(number)}" for answer, number in counts) + "."


def under_question(title: str) -> str:
    return f"Under question {title}"


def leading_caption(most: int, questions: int) -> str:
    caption = "People who make the commonest claim under each question or, where it has none, write about its topic."
    return f"{caption} These are the {most} largest." if questions > most else caption


def in_questions(text: str, numbers: Sequence[int]) -> str:
    return f"{text} (questions {first_few(numbers)})"


def recurring_caption(has_topics: bool) -> str:
    who = "write about each topic, or make each “claim”," if has_topics else "make each point"
    return f"People who {who} under any of those questions."


def so_many_answers(number: int) -> str:
    return f"{count(number, 'answer')}."


def main_points(topics: Sequence[Said], claims: Sequence[Said]) -> list[Text]:
    kinds = {"Written about": topics, "Said": claims}
    return [say("{how}: {some}.", how=how, some=joined("; ", map(sized, some))) for how, some in kinds.items() if some]
