"""Find the common ground and the divides in a debate.

The names in `__all__` are the public API. Each is imported on first use, so that the command starts quickly.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from psvgraph.domain.debate import Argument, Debate
from psvgraph.support.errors import ChatError, DatabaseError, DownloadError, InputError, PsvgraphError
from psvgraph.support.progress import Progress
from psvgraph.support.version import __version__

if TYPE_CHECKING:
    from psvgraph.api.backups import backup, restore
    from psvgraph.api.corrections import correct, remove, review
    from psvgraph.api.issues import (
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
    from psvgraph.api.outcome import evaluate_outcome, predict_outcome, train_outcome
    from psvgraph.chat.model import ChatModel
    from psvgraph.domain.analysis import Analysis
    from psvgraph.domain.scores import Acceptability
    from psvgraph.stages.aggregate.acceptability import acceptability, set_acceptability
    from psvgraph.stages.read.debates import read_debates
    from psvgraph.training.persuasiveness import train_persuasiveness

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
    "stages.aggregate.acceptability",
    "stages.read.debates",
    "api.issues",
    "api.backups",
    "api.corrections",
    "api.outcome",
    "training.persuasiveness",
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
