"""The stance model that `--stance-model` names."""

from functools import cache

from psvgraph.errors import InputError
from psvgraph.stance import baseline
from psvgraph.stance.local import LocalModel
from psvgraph.stance.model import StanceModel

_local = cache(LocalModel)


def open_model(name: str) -> StanceModel | None:
    """A model that is not loaded yet, or None for the baseline, which reads the graph and not the text."""
    if name == "local":
        return _local()
    if name == baseline.NAME:
        return None
    raise InputError(f"There is no stance model {name!r}. Give --stance-model local or baseline.")
