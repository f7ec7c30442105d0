"""PyTorch and transformers are optional. Call `require_extra` before importing a module that uses them."""

from importlib.util import find_spec

from psvgraph.support import InputError


def require_extra(purpose: str) -> None:
    if missing := [package for package in ("torch", "transformers") if find_spec(package) is None]:
        raise InputError(
            f"{purpose} needs {' and '.join(missing)}. Install the `train` extra: "
            'run `pip install ".[train]"` in a clone of psvgraph.'
        )
