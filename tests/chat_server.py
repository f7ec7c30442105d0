"""A local HTTP server that speaks OpenAI's protocol, and plays whatever fault a test gives it."""

import json
import math
import re
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

KEY = "secret-key-0123456789"


def reply(text, top=None, finish="stop", refusal=None, read=50):
    """`top` has the probabilities of the tokens that could have been the first."""
    choice = {
        "index": 0,
        "finish_reason": finish,
        "message": {"role": "assistant", "content": text, "refusal": refusal},
    }
    if top:
        options = [{"token": token, "logprob": math.log(chance)} for token, chance in top.items()]
        first = next(option for option in options if text.startswith(option["token"]))
        rest = {"token": text.removeprefix(first["token"]), "logprob": 0, "top_logprobs": []}
        choice["logprobs"] = {"content": [{**first, "top_logprobs": options}, rest]}
    return 200, {"choices": [choice], "usage": {"prompt_tokens": read, "completion_tokens": 2}}


def error(status, message="no", **fields):
    return status, {"error": {"message": message, **fields}}


def field(request, name):
    """The value of a field in the last message: a text, or a list."""
    prompt = request["messages"][-1]["content"]
    if found := re.search(rf'^{name}: (".*")$', prompt, re.MULTILINE):
        return json.loads(found[1])
    return [json.loads(item) for item in re.findall(r'^\d+\. (".*")$', prompt.partition(f"{name}:")[2], re.MULTILINE)]


class ChatServer(ThreadingHTTPServer):
    """`answer(request)` gives a status and a body, or None to drop the connection."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.answer = lambda request: reply("neutral")
        self.requests, self.keys = [], set()
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        threading.Thread(target=self.serve_forever, kwargs={"poll_interval": 0.01}, daemon=True).start()

    def play(self, *answers):
        """These in turn, and then the last one for ever."""
        left = list(answers)
        self.answer = lambda request: left.pop(0) if len(left) > 1 else left[0]

    def handle_error(self, request, client_address):
        pass  # A client that timed out has hung up.


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.requests.append(request)
        self.server.keys.add(self.headers["Authorization"])
        if (answer := self.server.answer(request)) is None:
            return
        status, body = answer
        data = (body if isinstance(body, str) else json.dumps(body)).encode()
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(data)))
        self.send_header("Retry-After-Ms", "1")
        self.end_headers()
        self.wfile.write(data)

    def log_message(self, *arguments):
        pass
