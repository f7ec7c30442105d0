"""Options that several commands take."""

from pathlib import Path

import click

METHOD = click.Choice(["S", "S0", "SD", "P", "P0", "PD", "net"], case_sensitive=False)

concepts_option = click.option(
    "--concepts",
    type=click.IntRange(min=0),
    default=30,
    show_default=True,
    metavar="N",
    help="How many concepts to choose.",
)
signature_option = click.option(
    "--signature",
    type=click.Choice(["balanced", "paper"]),
    default="balanced",
    show_default=True,
    help="How to choose them.",
)
filter_option = click.option(
    "--filter",
    "filters",
    type=click.Choice(["hypernyms", "relevance"]),
    multiple=True,
    help="Take out broader or irrelevant concepts. Can be repeated.",
)
stance_model_option = click.option(
    "--stance-model",
    default="local",
    show_default=True,
    metavar="MODEL",
    help="local, baseline, openai:MODEL, or the folder of a trained model.",
)
method_option = click.option(
    "--method",
    type=METHOD,
    default="P0",
    show_default=True,
    metavar="METHOD",
    help="How stances become scores: S, S0, SD, P, P0, PD or net.",
)
group_by_option = click.option(
    "--group-by",
    metavar="COLUMN",
    help="A column, or 'opinion' or 'inferred'.",
)
stakeholder_option = click.option(
    "--stakeholder",
    "stakeholders",
    multiple=True,
    metavar="NAME",
    help="A group to infer from the texts. Can be repeated.",
)
out_option = click.option(
    "--out",
    type=click.Path(path_type=Path),
    metavar="DIR",
    help="The folder for the results.  [default: psvgraph-out/NAME]",
)

paths_option = click.option(
    "--no-paths",
    "paths",
    is_flag=True,
    callback=lambda ctx, parameter, given: not given,
    help="Align without ConceptNet's paths, to see what they add.",
)
