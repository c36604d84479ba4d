"""What a route is given, and what it answers."""

from __future__ import annotations

import json
from collections.abc import Callable, Mapping
from http import HTTPStatus
from typing import NamedTuple, TypeVar

T = TypeVar("T")


class Refused(Exception):
    """Answered with the status, and {"error": message}."""

    def __init__(self, status: HTTPStatus, message: str) -> None:
        self.status = status
        self.message = message


class Request(NamedTuple):
    fields: Mapping[str, object]  # a GET's query, or a POST's JSON object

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
    def html(cls, page: str) -> Response:
        return cls(page.encode(), "text/html; charset=utf-8")

    @classmethod
    def json(cls, value: object, status: HTTPStatus = HTTPStatus.OK) -> Response:
        return cls(json.dumps(value).encode(), "application/json", status)


Routes = Mapping[str, Callable[[Request], Response]]  # by method and path, as in "POST /save"
