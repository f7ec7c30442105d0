"""Find the common ground and the divides in a debate.

The names in `__all__` are the public API. Each is imported on first use, so that the command starts quickly.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from psvgraph.debate import Argument, Debate
from psvgraph.errors import ChatError, DatabaseError, DownloadError, InputError, PsvgraphError
from psvgraph.progress import Progress
from psvgraph.version import __version__

if TYPE_CHECKING:
    from psvgraph.aggregate.acceptability import acceptability, set_acceptability
    from psvgraph.aggregate.methods import Acceptability
    from psvgraph.analysis import Analysis
    from psvgraph.api import (
        agreement,
        analyze,
        compare,
        delete,
        draft_compromise,
        export,
        list_issues,
        load,
        predict_stances,
        query,
        write_report,
    )
    from psvgraph.backups import backup, restore
    from psvgraph.chat.model import ChatModel
    from psvgraph.corrections.api import correct, remove, review
    from psvgraph.outcome.api import evaluate_outcome, predict_outcome, train_outcome
    from psvgraph.outcome.persuasiveness_training import train_persuasiveness
    from psvgraph.read.debates import read_debates

__all__ = [
    "Acceptability",
    "Analysis",
    "Argument",
    "ChatError",
    "ChatModel",
    "DatabaseError",
    "Debate",
    "DownloadError",
    "InputError",
    "Progress",
    "PsvgraphError",
    "__version__",
    "acceptability",
    "agreement",
    "analyze",
    "backup",
    "compare",
    "correct",
    "delete",
    "draft_compromise",
    "evaluate_outcome",
    "export",
    "list_issues",
    "load",
    "predict_outcome",
    "predict_stances",
    "query",
    "read_debates",
    "remove",
    "restore",
    "review",
    "set_acceptability",
    "train_outcome",
    "train_persuasiveness",
    "write_report",
]

_MODULES = (
    "aggregate.acceptability",
    "read.debates",
    "api",
    "backups",
    "corrections.api",
    "outcome.api",
    "outcome.persuasiveness_training",
)  # the lightest first

if not TYPE_CHECKING:

    def __getattr__(name: str) -> Any:
        if name in __all__:
            for module in _MODULES:
                if found := getattr(import_module(f"psvgraph.{module}"), name, None):
                    return found
        raise AttributeError(f"module 'psvgraph' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return __all__
