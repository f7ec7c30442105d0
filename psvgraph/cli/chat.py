"""The options of commands that can ask a chat model."""

from collections.abc import Callable
from functools import wraps
from typing import Any

import click

from psvgraph.cli.console import print_json, print_text

Command = Callable[..., None]

_FOR_STANCES = (
    click.option("--few-shot", is_flag=True, help="Show a chat model two examples of stances first."),
    click.option("--all-concepts", is_flag=True, help="Ask it for all of an argument's concepts in one request."),
)
_FOR_ALL = (
    click.option(
        "--concurrency",
        type=click.IntRange(1, 256),
        default=4,
        show_default=True,
        metavar="N",
        help="The most requests to a chat model at a time.",
    ),
    click.option(
        "--timeout",
        type=click.FloatRange(0, min_open=True),
        default=120,
        show_default=True,
        metavar="SECONDS",
        help="How long to wait for each.",
    ),
    click.option("--dry-run", is_flag=True, help="Only count the requests and tokens. Nothing is sent or stored."),
)


def chat_options(*, stances: bool, purpose: str | None = None) -> Callable[[Command], Command]:
    """Turn `stance_model` and `chat_model` into models. With `dry_run` set, the command must print and store nothing.

    `purpose` says what the command uses `--chat-model` for, if it has that option.
    """

    def decorate(command: Command) -> Command:
        @wraps(command)
        def run(
            concurrency: int, timeout: float, few_shot: bool = False, all_concepts: bool = False, **given: Any
        ) -> None:
            from psvgraph.api.parts import PREFIX, ChatModel, Rehearsal, open_chat

            open_chat(given.get("chat_model"))
            named = [
                key for key in ("stance_model", "chat_model", "coder") if (given.get(key) or "").startswith(PREFIX)
            ]
            if (few_shot or all_concepts) and "stance_model" not in named:
                raise click.UsageError("--few-shot and --all-concepts need --stance-model openai:MODEL.")
            kind = Rehearsal if given["dry_run"] else ChatModel
            models = {key: kind(given[key], few_shot, all_concepts, concurrency, timeout) for key in named}
            if models or not given["dry_run"]:
                command(**{**given, **models})
            if given["dry_run"]:
                _print_plan(list(models.values()), given.get("output_format") == "json")

        model = click.option(
            "--chat-model", metavar="openai:MODEL", help=f"A chat model {purpose}. Texts are sent to it."
        )
        for option in reversed((*(_FOR_STANCES if stances else ()), *((model,) if purpose else ()), *_FOR_ALL)):
            option(run)
        return run

    return decorate


def _print_plan(rehearsals: list[Any], as_json: bool) -> None:
    from psvgraph.api.parts import describe_rehearsals

    figures, in_words = describe_rehearsals(rehearsals)
    if as_json:
        print_json(figures)
    elif rehearsals:
        print_text(in_words)
        print_text("Retries, and the thinking of a reasoning model, come on top. Nothing was sent or stored.")
    else:
        print_text("This would take 0 requests: no chat model is named, so no text leaves this machine.")
