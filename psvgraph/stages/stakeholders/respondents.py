"""In a survey, a move to another group holds for the respondent, under whichever question it was made."""

from collections.abc import Iterator, Sequence

from psvgraph.domain import Finder, Issue, respondent_of
from psvgraph.domain.judgements import Move, SurveyMove
from psvgraph.stages.corrections.groups import are_cells, cells_in
from psvgraph.stages.stakeholders.groups import by_column, columns_of


def survey_moves(questions: Sequence[Issue]) -> list[tuple[SurveyMove, ...]]:
    """For each question, those of its answers. A respondent's latest move counts, unless one of its groups is gone."""
    made = sorted((each for question in questions for each in _moves_in(question)), key=lambda each: each[0])
    columns, every = {move.by for *_, move in made}, [each.debate.arguments for each in questions]
    cells = {by: {cell for some in every for cell in cells_in(some, by)} for by in columns}
    names = {by: {group.name for some in every for group in by_column(some, by).groups} for by in columns}
    latest = {(respondent, move.by): move for _, respondent, move in made if names[move.by].issuperset(move.groups)}

    def of(question: Issue) -> Iterator[SurveyMove]:
        finder = Finder(question.debate.arguments if latest else ())
        for by in sorted(columns):
            for row, argument in enumerate(question.debate.arguments):
                if move := latest.get((respondent_of(argument), by)):
                    yield SurveyMove(finder.target(row), by, move.groups, are_cells(move, cells[by]))

    return [tuple(of(question)) for question in questions]


def _moves_in(question: Issue) -> Iterator[tuple[str, str, Move]]:
    """Each with its time and its respondent. Inferred groups are a question's own, as are sides on rows of its own."""
    arguments, judgements = question.debate.arguments, question.judgements
    moves = [(step.at, edit) for step in judgements.history for edit in step.edits if isinstance(edit, Move)]
    in_force = sum(isinstance(edit, Move) for edit in judgements.edits)
    finder, columns = Finder(arguments if in_force else ()), columns_of(arguments)
    for at, move in moves[len(moves) - in_force :]:
        row = finder.find(move.target)
        if row is not None and move.by in columns and not (move.by == "side" and arguments[row].row):
            yield at, respondent_of(arguments[row]), move
