"""Puts the workbench together, and serves it."""

import signal
import socket
from collections.abc import Callable
from contextlib import suppress

import uvicorn
from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import FileResponse, JSONResponse
from fastapi.staticfiles import StaticFiles

from psvgraph.api import workbench
from psvgraph.app import bring, check, frame, send
from psvgraph.app.guard import HOST, Guard
from psvgraph.app.pages import HERE, Bench
from psvgraph.app.words import UNFORESEEN, plainly
from psvgraph.support import InputError, PsvgraphError
from psvgraph.support.files import advice_for


def serve(port: int, announce: Callable[[str], None]) -> None:
    """Until Ctrl-C. Port 0 is any that is free. `announce` gets the link as soon as it can be opened."""
    try:
        listener = socket.create_server((HOST, port))
    except OSError as error:
        raise InputError(
            f"Port {port} cannot be used ({error.strerror}).", "Give {port} another, or leave it out."
        ) from None
    guard = Guard(listener.getsockname()[1])
    bench = Bench(f"/{guard.secret}/")
    outer = FastAPI(openapi_url=None)
    outer.middleware("http")(guard)
    outer.mount(f"/{guard.secret}", _workbench(bench))
    for name in ("SIGTERM", "SIGHUP"):  # So that the uploads are deleted then too.
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), signal.default_int_handler)
    announce(guard.link)
    try:
        with suppress(KeyboardInterrupt):
            config = uvicorn.Config(outer, log_level="warning", access_log=False, timeout_graceful_shutdown=5)
            uvicorn.Server(config).run([listener])
    finally:
        bench.jobs.close()
        bench.uploads.close()


def _workbench(bench: Bench) -> FastAPI:
    app = FastAPI(title="psvgraph", docs_url=None, redoc_url=None)  # Those pages would load scripts from elsewhere.
    app.state.bench = bench
    for step in (bring, frame, check, send):
        app.include_router(step.routes)
    app.get("/base.css")(lambda: FileResponse(workbench.ASSETS / "base.css"))
    app.mount("/static", StaticFiles(directory=HERE / "static"))

    def explain(request: Request, error: Exception) -> Response:
        message, status = UNFORESEEN, 500
        if isinstance(error, PsvgraphError):
            message, status = bench.uploads.without_paths(plainly(error)), 400
        elif isinstance(error, OSError):
            message = f"{error.strerror}. {advice_for(error)}"
        elif isinstance(error, RequestValidationError) or getattr(error, "status_code", 500) < 500:
            message, status = "There is no such page.", 404
        if "/uploads" in request.url.path:
            return JSONResponse({"problem": message}, status)
        return bench.page("problem", status, message=message)

    for kind in (PsvgraphError, OSError, RequestValidationError, 404, 405, Exception):
        app.add_exception_handler(kind, explain)
    return app
