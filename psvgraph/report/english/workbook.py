"""The names of the workbook's sheets, the titles of their columns, and the words in their cells."""

from collections.abc import Sequence

from psvgraph.report.english.labels import ANSWER, GROUP, NOTES, PEOPLE, POINT, SIDE

# Sheets. Excel allows a name 31 characters.
POINTS = "Points"
WEIGHTED_SHARES = "Weighted shares"
RESPONDENTS = "Respondents"
DIFFERENCES = "Differences"
DIFFERENCES_IN_TICKS = "Differences in ticks"
CLOSED_QUESTIONS = "Closed questions"
VOTES = "Votes"
QUOTES = "Quotes"
RECURRING_POINTS = "Recurring points"
NOT_COVERED = "Not covered"
NOT_IN_ENGLISH = "Not in English"
SKIPPED_ROWS = "Skipped rows"
ABOUT = "About"

# Columns.
QUESTION = "Question"
ANSWER_ID = "Answer's id"
LANGUAGE = "Language"
PLACE_COLUMNS = ("File", "Page")
SHARE_COLUMNS = ("No.", POINT, "Everyone")
VOTE_COLUMNS = ("Statement", "Finding", "Voters", "Agree", "Disagree", "Pass")
QUOTE_COLUMNS = ("No.", POINT, "Stance", "Quote", GROUP)
RECURRING_COLUMNS = (POINT, "People in all", QUESTION, "As worded there", "People there")
ABOUT_COLUMNS = (ABOUT, NOTES)
RESPONDENT_COLUMNS = ("Respondent", "Author", GROUP, SIDE, "Weight", "Not to be published")
NOT_IN_ENGLISH_COLUMNS = (ANSWER_ID, GROUP, ANSWER)
NOT_COVERED_COLUMNS = (ANSWER_ID, GROUP, ANSWER, "Why")
SKIPPED_COLUMNS = ("Row of the file", "Why it was not read")

# Cells.
WHOSE = {"found": "a respondent's", "user": "the analyst's", "model": "model-written"}
TOPIC, CLAIM = "topic", "claim"
MAKES = "makes"
YES = "yes"
TITLE = "Title"
WERE_READ = "People whose answers were read"
ALL_WHO_ANSWERED = "All who answered it"
NO_POINT_FITS = "no point fits"
TOO_LONG = " [The rest is too long for a cell.]"


def point_columns(groups: Sequence[str], weighted: bool) -> list[str]:
    share = "Weighted share" if weighted else "Share"
    how = ("The count is", "Estimate", "Estimate from", "Estimate to", "Analyst's note")
    return ["No.", POINT, PEOPLE, share, "Deny it", *groups, "Wording", "Kind", "Topic", *how]


def difference_columns(groups: Sequence[str]) -> list[str]:
    return ["Kind", "About", ANSWER, "In words", "p", *(f"{group}{end}" for group in groups for end in ("", ": of"))]


def closed_question_columns(groups: Sequence[str]) -> list[str]:
    return ["Closed question", ANSWER, *groups, "Everyone"]


def under(chance: float) -> str:
    return f"under {chance}"


def weighted_share(answer: str) -> str:
    return f"{answer} (weighted share)"
