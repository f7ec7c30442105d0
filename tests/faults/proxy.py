"""A TCP proxy on this machine, which cuts a connection at the moment that the server confirms a commit."""

import select
import socket
import socketserver
from contextlib import suppress

_COMMIT = b"\x00\x02\xb0\x12\x00\x00"  # Bolt's message, as one chunk


class Proxy(socketserver.ThreadingTCPServer):
    """Set `cut_after` to some bytes of a query. The answer to the next commit after them is lost, once."""

    daemon_threads = True

    def __init__(self, port):
        super().__init__(("127.0.0.1", 0), _Relay)
        self.target, self.uri = ("127.0.0.1", port), f"bolt://127.0.0.1:{self.server_address[1]}"
        self.cut_after = None


class _Relay(socketserver.BaseRequestHandler):
    def handle(self):
        client, seen, committed = self.request, False, False
        with suppress(ConnectionError), socket.create_connection(self.server.target) as server:
            for each in (client, server):
                each.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            while data := (source := select.select([client, server], [], [])[0][0]).recv(1 << 16):
                if source is client:
                    seen = seen or bool(self.server.cut_after and self.server.cut_after in data)
                    committed = seen and _COMMIT in data
                    server.sendall(data)
                elif committed:
                    self.server.cut_after = None
                    return
                else:
                    client.sendall(data)
