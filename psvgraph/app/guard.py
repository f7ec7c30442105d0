"""Lets in only the user's own browser, on this machine, with the secret of the printed link."""

import secrets
from collections.abc import Awaitable, Callable

from fastapi import Request, Response
from fastapi.responses import PlainTextResponse

HOST = "127.0.0.1"
_HEADERS = {
    "Cache-Control": "no-store",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "SAMEORIGIN",
    "Cross-Origin-Resource-Policy": "same-origin",
}
_REFUSED = "This page needs the link that `psvgraph app` printed when it started."


class Guard:
    """The secret is the first part of every address. So there is no cookie, which other ports would be sent too."""

    def __init__(self, port: int) -> None:
        self.secret, self._port = secrets.token_urlsafe(24), port

    @property
    def link(self) -> str:
        return f"http://{HOST}:{self._port}/{self.secret}/"

    async def __call__(self, request: Request, answer: Callable[[Request], Awaitable[Response]]) -> Response:
        response = await answer(request) if self._admits(request) else PlainTextResponse(_REFUSED, 403)
        response.headers.update(_HEADERS)
        return response

    def _admits(self, request: Request) -> bool:
        headers, first = request.headers, request.scope["path"].split("/")[1]
        is_here = headers.get("host") in (f"{HOST}:{self._port}", f"localhost:{self._port}")
        is_ours = headers.get("origin", f"http://{headers.get('host')}") == f"http://{headers.get('host')}"
        is_ours = is_ours and headers.get("sec-fetch-site", "none") in ("none", "same-origin")
        return is_here and is_ours and secrets.compare_digest(first.encode(errors="replace"), self.secret.encode())
