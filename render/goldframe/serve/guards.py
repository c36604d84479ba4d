"""Any site that is open in the browser can send requests to 127.0.0.1. These turn them away."""

from __future__ import annotations

import json
import re
from email.message import Message
from http import HTTPStatus

from goldframe.serve.messages import Refused

ADDRESS = "127.0.0.1"
_HTTP_PORT = 80  # which browsers leave out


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
