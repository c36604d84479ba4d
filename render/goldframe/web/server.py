"""The loopback server of the review and the preview, and what it refuses."""

from __future__ import annotations

import json
import os
import re
import select
import socket
import sys
import threading
import webbrowser
from collections.abc import Callable, Mapping
from contextlib import suppress
from email.message import Message
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from socketserver import ThreadingTCPServer
from typing import NamedTuple, TypeVar
from urllib.parse import parse_qsl

from goldframe.model.errors import CannotRun
from goldframe.web.bundle import failure_page

_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}

T = TypeVar("T")

ADDRESS = "127.0.0.1"
_POLL_SECONDS = 0.1
_HTTP_PORT = 80  # which browsers leave out


class Refused(Exception):
    """Answered with the status, and {"error": message}."""

    def __init__(self, status: HTTPStatus, message: str) -> None:
        self.status = status
        self.message = message


class Request(NamedTuple):
    fields: Mapping[str, object]  # a GET's query, or a POST's JSON object
    is_abandoned: Callable[[], bool] = lambda: False  # whether the browser has stopped waiting

    def field(self, name: str, kind: type[T]) -> T:
        value = self.fields.get(name)
        if not isinstance(value, kind):
            raise Refused(HTTPStatus.BAD_REQUEST, f"{name!r} must be a {kind.__name__}")
        return value


class Response(NamedTuple):
    body: bytes
    content_type: str
    status: HTTPStatus = HTTPStatus.OK

    @classmethod
    def html(cls, page: str, status: HTTPStatus = HTTPStatus.OK) -> Response:
        return cls(page.encode(), "text/html; charset=utf-8", status)

    @classmethod
    def json(cls, value: object, status: HTTPStatus = HTTPStatus.OK) -> Response:
        return cls(json.dumps(value).encode(), "application/json", status)


Routes = Mapping[str, Callable[[Request], Response]]  # by method and path, as in "POST /save"


class Server(ThreadingTCPServer):
    """Listens once made; `serve` answers. Port 0 is any free one.

    Routes run one at a time. The threads are for browsers, which hold idle connections open.
    """

    allow_reuse_address = True
    daemon_threads = True

    def __init__(self, routes: Routes, port: int, max_body: int) -> None:
        self.routes = routes
        self.max_body = max_body
        self.turn = threading.Lock()
        self.unsent: set[threading.Event] = set()  # one for each route whose answer is on its way
        self._finished = threading.Event()
        try:
            super().__init__((ADDRESS, port), _Handler)
        except OSError as error:
            raise CannotRun(f"cannot listen on {ADDRESS}:{port}: {error.strerror}") from None

    def serve(self) -> None:
        """Until finish() or Ctrl-C. The route that is under way answers first; none follows it.

        Connections are accepted in another thread, where Ctrl-C cannot break in half way.
        """
        accepting = threading.Thread(target=self.serve_forever, args=[_POLL_SECONDS], daemon=True)
        with suppress(KeyboardInterrupt):
            accepting.start()
            while not self._finished.wait(_POLL_SECONDS):  # another thread may get the signal
                pass
        if accepting.ident:
            self.shutdown()
        self.turn.acquire()
        for answer in self.unsent.copy():
            answer.wait()

    def finish(self) -> None:
        self._finished.set()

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
        self._sent = threading.Event()
        try:
            with suppress(ConnectionError):  # a tab was closed
                super().handle()
        finally:
            self._sent.set()
            self.server.unsent.discard(self._sent)

    def log_message(self, format: str, *args: object) -> None:
        """The terminal is the command's."""

    def do_GET(self) -> None:
        try:
            response = self._route()
        except Refused as refusal:
            response = Response.json({"error": refusal.message}, refusal.status)
        except (CannotRun, OSError) as error:
            response = self._failure(str(error))
        self._send(response)

    do_POST = do_GET

    def _failure(self, cause: str) -> Response:
        """A person asks for the page, and its script for all else."""
        status = HTTPStatus.INTERNAL_SERVER_ERROR
        if self.path.partition("?")[0] == "/":
            return Response.html(failure_page(cause), status)
        return Response.json({"error": cause}, status)

    def _route(self) -> Response:
        require_own_page(self.command, self.headers, self.server.port)
        path, _, query = self.path.partition("?")
        route = self.server.routes.get(f"{self.command} {path}")
        if route is None:
            raise Refused(HTTPStatus.NOT_FOUND, "there is nothing here")
        fields = self._body() if self.command == "POST" else dict(parse_qsl(query))
        with self.server.turn:
            self.server.unsent.add(self._sent)
            return route(Request(fields, self._has_hung_up))

    def _has_hung_up(self) -> bool:
        poll = select.poll()
        poll.register(self.connection, select.POLLIN)
        try:
            return bool(poll.poll(0)) and not self.connection.recv(1, socket.MSG_PEEK)
        except ConnectionError:
            return True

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


def require_own_page(method: str, headers: Message, port: int) -> None:
    """A site that points its own name at this address is its own origin, hence the Host check."""
    suffix = "" if port == _HTTP_PORT else f":{port}"
    hosts = [host.lower() for host in headers.get_all("Host", [])]
    if hosts not in ([ADDRESS + suffix], [f"localhost{suffix}"]):
        raise Refused(HTTPStatus.FORBIDDEN, f"this server answers only as {ADDRESS}{suffix}")
    # Browsers name the origin of every POST, but not of a GET for a picture or a script.
    own = [f"http://{hosts[0]}"]
    origins = headers.get_all("Origin", own if method == "GET" else [])
    if origins != own or headers.get("Sec-Fetch-Site", "none") not in ("none", "same-origin"):
        raise Refused(HTTPStatus.FORBIDDEN, "this server answers only its own page")


def body_length(headers: Message, limit: int) -> int:
    if headers.get_content_type() != "application/json":
        raise Refused(HTTPStatus.UNSUPPORTED_MEDIA_TYPE, "the body must be application/json")
    length = headers.get("Content-Length", "")
    if not re.fullmatch(r"[0-9]{1,18}", length):
        raise Refused(HTTPStatus.LENGTH_REQUIRED, "the request must have a Content-Length")
    if int(length) > limit:
        raise Refused(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, f"the body is over {limit} bytes")
    return int(length)


def json_object(body: bytes) -> dict[str, object]:
    try:
        fields = json.loads(body)
    except (ValueError, RecursionError):
        fields = None
    if not isinstance(fields, dict):
        raise Refused(HTTPStatus.BAD_REQUEST, "the body must be a JSON object")
    return fields


def open_in_browser(url: str) -> None:
    """Without a desktop, Python would start a text browser in the command's own terminal."""
    if sys.platform == "darwin" or any(
        map(os.environ.get, ("BROWSER", "DISPLAY", "WAYLAND_DISPLAY"))
    ):
        threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()
