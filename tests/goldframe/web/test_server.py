import _thread
import json
import threading
import time
from http import HTTPStatus
from http.client import HTTPConnection

import pytest

from goldframe.model.errors import CannotRun
from goldframe.web.server import Refused, Response, Server


def refuse(request):
    raise Refused(HTTPStatus.CONFLICT, "not now")


def fail(request):
    raise CannotRun("it does not compile")


@pytest.fixture
def server():
    def note(request):
        server.notes.append(request.field("text", str))
        return Response.json({"noted": True})

    routes = {
        "GET /": lambda request: Response.html(f"<p>{request.fields.get('name', 'ჯოკერი')}"),
        "POST /note": note,
        "GET /refuse": refuse,
        "GET /fail": fail,
    }
    with Server(routes, 0, max_body=100) as server:
        server.notes = []
        threading.Thread(target=server.serve_forever, args=(0.002,)).start()
        yield server
        server.shutdown()


def ask(server, path, body=None, **changed):
    """As the server's own page would, but for the changed headers. None leaves one out."""
    own = f"127.0.0.1:{server.port}"
    headers = {"Host": own}
    if body is not None:
        headers |= {"Origin": f"http://{own}", "Content_Type": "application/json"}
        headers["Content_Length"] = len(body)
    connection = HTTPConnection(own, timeout=10)
    connection.putrequest("GET" if body is None else "POST", path, skip_host=True)
    for name, value in (headers | changed).items():
        if value is not None:
            connection.putheader(name.replace("_", "-"), str(value).format(port=server.port))
    connection.endheaders(body)
    with connection.getresponse() as response:
        return response.status, response.read().decode(), response.headers


def test_it_listens_on_loopback_alone(server):
    assert server.socket.getsockname()[0] == "127.0.0.1"
    assert server.url == f"http://127.0.0.1:{server.port}/"


def test_own_page_is_answered_and_may_not_be_framed(server):
    status, body, headers = ask(server, "/")
    assert (status, body) == (200, "<p>ჯოკერი")
    assert headers["Content-Security-Policy"] == "frame-ancestors 'none'"
    assert ask(server, "/?name=a+b", Host="localhost:{port}")[:2] == (200, "<p>a b")
    assert ask(server, "/note", b'{"text": "hi"}', Sec_Fetch_Site="same-origin")[0] == 200
    assert server.notes == ["hi"]


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "other.example:{port}", "Origin": "http://other.example:{port}"},
        {"Host": "127.0.0.1"},
        {"Host": None},
        {"Origin": "http://other.example"},
        {"Origin": "http://127.0.0.1:{port}0"},
        {"Origin": "null"},
        {"Sec_Fetch_Site": "cross-site"},
        {"Sec_Fetch_Site": "same-site"},
    ],
)
def test_other_host_or_origin_is_refused(server, headers):
    assert ask(server, "/", **headers)[0] == 403
    assert ask(server, "/note", b'{"text": "hi"}', **headers)[0] == 403
    assert server.notes == []


@pytest.mark.parametrize(
    ("body", "headers", "status"),
    [
        (b'{"text": "hi"}', {"Origin": None}, 403),
        (b'{"text": "hi"}', {"Content_Type": "text/plain"}, 415),
        (b"", {"Content_Length": None}, 411),
        (b"", {"Content_Length": -1}, 411),
        (b"", {"Content_Length": 101}, 413),
        (b'{"text": ', {}, 400),
        (b"\xff", {}, 400),
        (b"[]", {}, 400),
        (b'{"text": 1}', {}, 400),
    ],
)
def test_bad_body_is_refused_with_a_reason(server, body, headers, status):
    answer = ask(server, "/note", body, **headers)
    assert answer[0] == status
    assert json.loads(answer[1])["error"]
    assert server.notes == []


@pytest.mark.parametrize("path", ["/mine.txt", "/../mine.txt", "/note"])
def test_only_routes_are_served(server, path, tmp_path, monkeypatch):
    (tmp_path / "mine.txt").write_text("mine")
    monkeypatch.chdir(tmp_path)
    assert ask(server, path)[0] == 404


def test_route_that_fails_says_why(server):
    assert ask(server, "/refuse")[:2] == (409, '{"error": "not now"}')
    assert ask(server, "/fail")[:2] == (500, '{"error": "it does not compile"}')


def test_port_in_use_is_said_plainly(server):
    with pytest.raises(CannotRun, match=f"cannot listen on 127.0.0.1:{server.port}: "):
        Server({}, server.port, max_body=0)


def test_ctrl_c_lets_the_route_under_way_end_and_no_other_begin():
    ended = []

    def save(request):
        _thread.interrupt_main()
        time.sleep(0.4)
        ended.append(request)
        return Response.json({})

    with Server({"GET /save": save}, 0, max_body=100) as server:
        browser = threading.Thread(target=ask, args=(server, "/save"))
        browser.start()
        server.serve()
        assert ended
        assert server.turn.locked()
        browser.join()


def test_last_answer_is_sent_before_serving_ends():
    sent = []

    class Slow(Response):
        @property
        def content_type(self):
            time.sleep(0.4)
            sent.append(self)
            return "text/plain"

    def end(request):
        server.finish()
        return Slow(b"done", "")

    with Server({"GET /finish": end}, 0, max_body=100) as server:
        browser = threading.Thread(target=ask, args=(server, "/finish"))
        browser.start()
        server.serve()
        assert sent
        browser.join()
