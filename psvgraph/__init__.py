"""Find the common ground and the divides in a debate.

`__init__.pyi` lists the public API. Each name is imported on first use, so that the command starts quickly.
"""

import os

import lazy_loader

# ONNX Runtime and the hub's client read these when they are imported. A Dask worker imports this package first too.
os.environ.update(ORT_DISABLE_TELEMETRY="1", HF_HUB_DISABLE_TELEMETRY="1")

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
