"""Cells that are filled in, and still hold no answer."""

import re

from psvgraph.stages.read.learnt import chances

NO_ANSWER, ATTACHED, BROKEN = "no answer", "only an attachment", "a spreadsheet's error in the place of the answer"
_REASONS = {"blank": NO_ANSWER, "attachment": ATTACHED, "deleted": "deleted"}
LONGEST = 160
_SURE = 0.7  # To drop a view is worse than to read a placeholder, which is then counted among those who give none.
_ERROR = re.compile(r"#[A-Z/0]+[?!]|Err:\d+")  # A spreadsheet took the text for a formula.
_CODE = re.compile(r"-(\d)\1+(\.0+)?|-9+\d?(\.0+)?")  # such as -99, by which survey tools mark what was left blank


def non_answer(text: str) -> str | None:
    """Why this is none, or None if it says anything. "See attached photo: the bins overflow" does."""
    if len(text) > LONGEST:
        return None
    if _ERROR.fullmatch(text):
        return BROKEN
    if is_code_for_blank(text) or not text.strip(" .,;:?!/_-\N{EN DASH}\N{EM DASH}\N{HORIZONTAL ELLIPSIS}"):
        return NO_ANSWER
    if not any(map(str.isalpha, text)):  # A number or an emoji may say something.
        return None
    judged = chances("answers", text)
    return _REASONS[max(_REASONS, key=judged.__getitem__)] if judged["words"] < 1 - _SURE else None


def is_code_for_blank(text: str) -> bool:
    return bool(_CODE.fullmatch(text))
