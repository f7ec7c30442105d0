"""How soon the workbench answers on a stored issue: `python -m benchmarks.workbench NAME`. It undoes its checks."""

import re
import signal
import subprocess
import sys
import time
from statistics import median
from urllib.parse import urlencode

import requests

import psvgraph

_TIMES = 7


def main(name: str) -> None:
    point, http = psvgraph.load(name).points[-1].id, requests.Session()
    http.trust_env, query = False, urlencode({"name": name, "id": point})
    command = [sys.executable, "-m", "psvgraph", "app", "--no-open"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as app:
        link = re.findall(r"http://\S+", app.stdout.readline() if app.stdout else "")[0]

        def seconds(page: str, form: dict[str, str] | None = None) -> float:
            start = time.perf_counter()
            http.request("POST" if form else "GET", f"{link}{page}?{query}", data=form).raise_for_status()
            return time.perf_counter() - start

        try:
            print(f"{seconds('frame'):5.2f} s  the first page")
            for page in ("frame", "point", "answers", "check", "send"):
                print(f"{median(seconds(page) for _ in range(_TIMES)):5.2f} s  {page}")
            checks = [seconds("check", {"answer": id, "says": "no"}) for id in psvgraph.to_check(name, point, _TIMES)]
            print(f"{median(checks):5.2f} s  a check, with the next answer")
            for _ in checks:
                psvgraph.correct(name, undo=True)
        finally:
            app.send_signal(signal.SIGINT)


if __name__ == "__main__":
    main(sys.argv[1])
