"""Answers the caller's routes on 127.0.0.1, and nothing else: it never opens a file."""

from __future__ import annotations

import threading
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from socketserver import ThreadingTCPServer
from urllib.parse import parse_qsl

from goldframe.errors import CannotRun
from goldframe.serve.guards import ADDRESS, body_length, json_object, require_own_page
from goldframe.serve.messages import Refused, Request, Response, Routes

_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class Server(ThreadingTCPServer):
    """Listens once made; `serve_forever` answers. Port 0 is any free one.

    Routes run one at a time. The threads are for browsers, which hold idle connections open.
    """

    allow_reuse_address = True
    daemon_threads = True

    def __init__(self, routes: Routes, port: int, max_body: int) -> None:
        self.routes = routes
        self.max_body = max_body
        self.turn = threading.Lock()
        try:
            super().__init__((ADDRESS, port), _Handler)
        except OSError as error:
            raise CannotRun(f"cannot listen on {ADDRESS}:{port}: {error.strerror}") from None

    @property
    def port(self) -> int:
        return self.server_address[1]

    @property
    def url(self) -> str:
        return f"http://{ADDRESS}:{self.port}/"


class _Handler(BaseHTTPRequestHandler):
    server: Server
    timeout = 30

    def handle(self) -> None:
        with suppress(ConnectionError):  # a tab was closed
            super().handle()

    def log_message(self, format: str, *args: object) -> None:
        """The terminal is the command's."""

    def do_GET(self) -> None:
        try:
            response = self._route()
        except Refused as refusal:
            response = Response.json({"error": refusal.message}, refusal.status)
        except (CannotRun, OSError) as error:
            response = Response.json({"error": str(error)}, HTTPStatus.INTERNAL_SERVER_ERROR)
        self._send(response)

    do_POST = do_GET

    def _route(self) -> Response:
        require_own_page(self.command, self.headers, self.server.port)
        path, _, query = self.path.partition("?")
        route = self.server.routes.get(f"{self.command} {path}")
        if route is None:
            raise Refused(HTTPStatus.NOT_FOUND, "there is nothing here")
        request = Request(self._body() if self.command == "POST" else dict(parse_qsl(query)))
        with self.server.turn:
            return route(request)

    def _body(self) -> dict[str, object]:
        return json_object(self.rfile.read(body_length(self.headers, self.server.max_body)))

    def _send(self, response: Response) -> None:
        self.send_response(response.status)
        self.send_header("Content-Type", response.content_type)
        self.send_header("Content-Length", str(len(response.body)))
        for name, value in _HEADERS.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(response.body)
