"""What every route needs: its form, its page and the address of the next."""

from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Annotated, Any
from urllib.parse import parse_qs, urlencode

import jinja2
from fastapi import Depends, Request
from fastapi.responses import HTMLResponse, RedirectResponse

from psvgraph.api import workbench
from psvgraph.app import words
from psvgraph.app.jobs import Jobs
from psvgraph.app.uploads import Uploads
from psvgraph.support import InputError, abridged, count
from psvgraph.support.contacts import mask

HERE = Path(__file__).parent
_POLICY = "default-src 'self'; img-src data:; form-action 'self'; base-uri 'self'; frame-ancestors 'none'"
_LONGEST_FORM = 5_000_000


@dataclass
class Bench:
    """All that the workbench holds itself. What the user has made is in the graph."""

    base: str
    jobs: Jobs = field(default_factory=Jobs)
    uploads: Uploads = field(default_factory=Uploads)

    def page(self, template: str, status: int = 200, /, **values: Any) -> HTMLResponse:
        running = [job for job in self.jobs.all.values() if not job.is_over]
        html = _templates().get_template(f"app-{template}.html").render(base=self.base, running=running, **values)
        return HTMLResponse(html, status, {"Content-Security-Policy": _POLICY})

    def go(self, address: str) -> RedirectResponse:
        """Within the workbench, whatever a form gave as the address."""
        return RedirectResponse(self.base + address, 303)


class Form(dict[str, list[str]]):
    def one(self, key: str) -> str:
        return self.get(key, [""])[-1].replace("\r\n", "\n").strip()

    def lines(self, key: str) -> list[str]:
        return [line.strip() for line in self.one(key).split("\n") if line.strip()]


def check_unchanged(now: str, form: Form) -> None:
    """Words that another window has changed meanwhile are not overwritten."""
    if now not in (form.one("was"), form.one("text")):
        raise InputError(f"Another window has changed this meanwhile, so yours is not saved. It now reads: {now}")


def address(page: str, /, **values: Any) -> str:
    return f"{page}?{urlencode({key: value for key, value in values.items() if value}, doseq=True)}"


def _bench(request: Request) -> Bench:
    bench: Bench = request.app.state.bench
    return bench


async def _form(request: Request) -> Form:
    body = b""
    async for piece in request.stream():
        if len(body := body + piece) > _LONGEST_FORM:
            raise InputError("That is too much text for one form.")
    return Form(parse_qs(body.decode(errors="replace"), keep_blank_values=True))


TheBench = Annotated[Bench, Depends(_bench)]
Posted = Annotated[Form, Depends(_form)]


@cache
def _templates() -> jinja2.Environment:
    environment = workbench.templates().overlay(loader=jinja2.FileSystemLoader(HERE / "templates"))
    environment.globals |= {"address": address, "count": count, "abridged": abridged, "workbench": workbench}
    environment.filters |= {"masked": mask, "plainly": words.plainly, "duration": words.duration}
    return environment
