"""Scores a chat model as the coder, through files: `python -m benchmarks.points.replay DATA OUT frame|unaided`.

A local server writes each real request to OUT/NAME.request.txt, and waits for its reply in OUT/NAME.reply.txt. Have a
model write those that has not seen people's codes. With `frame` it is given their labels, and `unaided` it drafts its
own. A run that is repeated finds the replies there.
"""

import json
import os
import sys
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import numpy as np

from benchmarks.points.held_out import people_issues
from psvgraph.chat.model import ChatModel
from psvgraph.domain import Column, digest, stance_values
from psvgraph.evaluation.matches import LabelledIssue
from psvgraph.evaluation.points import FOUND, Matched, counted_makers, overlaps, scores
from psvgraph.language.english.parser import load_parser
from psvgraph.pipeline.coding import ask_coder
from psvgraph.pipeline.models import columns_of
from psvgraph.stages.coding.coder import Coder
from psvgraph.stages.coding.frame import draft_frame
from psvgraph.support import SILENT

_A_DAY = 86_400


class Server(ThreadingHTTPServer):
    request_queue_size = 512


class Files(BaseHTTPRequestHandler):
    folder: Path

    def do_POST(self) -> None:
        messages = json.loads(self.rfile.read(int(self.headers["Content-Length"])))["messages"]
        name = digest(messages)[:10]
        (self.folder / f"{name}.request.txt").write_text("\n\n".join(each["content"] for each in messages), "utf-8")
        while not ((reply := self.folder / f"{name}.reply.txt").exists() and reply.stat().st_size):
            time.sleep(2)
        message = {"role": "assistant", "content": reply.read_text("utf-8")}
        body = json.dumps({"choices": [{"index": 0, "finish_reason": "stop", "message": message}]}).encode()
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, format: str, *arguments: object) -> None:
        pass


def coded(issue: LabelledIssue, unaided: bool) -> Matched:
    debate, chat = issue.debate, ChatModel("replayed", concurrency=64, timeout=_A_DAY)
    coder, parsed = Coder(chat.name, chat, None, SILENT), load_parser().parse([each.text for each in debate.arguments])
    points = draft_frame(coder, debate, debate.language, FOUND, (), ()) if unaided else issue.statements
    said = columns_of(debate, [each.text for each in points], ask_coder(coder, debate, parsed, points, {}))
    psv = np.stack([Column.of(each).psv for each in said.values()], axis=1)
    if not unaided:
        return Matched(issue, psv)
    silent = np.tile([0.0, 1.0, 0.0], (*issue.labels.shape, 1))
    return Matched(issue, silent, list(said), overlaps(issue, counted_makers(points, stance_values(psv))))


def main(data: Path, out: Path, unaided: bool) -> None:
    out.mkdir(parents=True, exist_ok=True)
    Files.folder, server = out, Server(("127.0.0.1", 0), Files)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(OPENAI_BASE_URL=f"http://127.0.0.1:{server.server_port}/v1", PSVGRAPH_HOME=home)
        issues = people_issues(data)
        load_parser()
        with ThreadPoolExecutor(len(issues)) as pool:
            result = scores(list(pool.map(partial(coded, unaided=unaided), issues)), denials=False)
    print(result.recovery if unaided else f"{result.makers}\n{result.kinds['topic']}")
    print(f"{len(list(out.glob('*.request.txt')))} requests for {result.texts} answers")


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]), sys.argv[3] == "unaided")
