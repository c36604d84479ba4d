"""What is saved is what was shown, and nothing else is harmed."""

import json
import shutil
import signal
from base64 import b64decode
from contextlib import closing, contextmanager

import pytest

from goldframe.web.record.routes import RecordRoutes
from goldframe.web.record.session import RecordSession
from goldframe.web.server import Refused, Request
from tests.goldframe.support.kettle import PLAIN_TOML
from tests.goldframe.support.reviewing import Reviewing

pytestmark = pytest.mark.slow


class Page:
    """Asks what the page would, with no browser or socket between."""

    def __init__(self, session):
        self._routes = RecordRoutes(session, lambda _: None, lambda: None).routes
        self.poll()

    def ask(self, route, **fields):
        return json.loads(self._routes[route](Request(fields)).body)

    def post(self, route, **fields):
        self.state = self.ask(f"POST /{route}", **fields)
        return self.state

    def poll(self):
        self.state = self.ask("GET /state")
        return self.state

    def press(self, *keys):
        return [self.post("step", keys=[key]) for key in keys][-1]

    def try_as(self, module, function):
        self._tried = {"module": module, "function": function, "turn": self.state["turn"]}
        scene = self.ask("POST /try", **self._tried)
        self._tried["digest"] = scene["digest"]
        return scene

    def save(self):
        return self.post("save", **self._tried)


@contextmanager
def recording(kettle):
    with closing(RecordSession(kettle.root, None)) as session:
        yield Page(session)


def refusal(action, *arguments, **fields):
    with pytest.raises(Refused) as refused:
        action(*arguments, **fields)
    return refused.value.message


def kinds_of(frame):
    return {fault["kind"] for fault in frame["faults"]}


def test_scene_is_saved_once_with_the_frames_shown_and_past_the_driver(playable):
    playable.write("scenes/_driver.py", "def drive(app):\n    return None\n")
    playable.append("goldframe.toml", '[scenes]\ndriver = "_driver.drive"\n')
    module = (playable / "scenes/home.py").read_bytes().replace(b"\n", b"\r\n").rstrip()
    (playable / "scenes/home.py").write_bytes(module)
    before = playable.snapshot()
    with recording(playable) as page:
        page.press("up")
        page.post("step", keys=[], ms=30)
        page.post("step", keys=[], ms=45)
        played = page.post("step", keys=["up"], ms=100)["frame"]["png"]
        english, german = page.try_as("home", "warm")["frames"]
        assert playable.changes_since(before) == set()
        page.save()
        assert page.save()["saved"] == ["home/warm"]
    assert english["png"] == played != german["png"]
    goldens = {f"goldens/{frame['id']}.png": b64decode(frame["png"]) for frame in (english, german)}
    assert playable.changes_since(before) == {"scenes/home.py", *goldens}
    assert {name: (playable / name).read_bytes() for name in goldens} == goldens
    assert (playable / "scenes/home.py").read_bytes() == module + (
        b"\r\n\r\n\r\n@scene(driver=False)\r\ndef warm(app):\r\n"
        b'    app.press("up")\r\n    app.wait(75)\r\n    app.hold("up", ms=100)\r\n'
    )
    assert playable.findings("check", "home/warm") == []


def test_names_that_would_harm_something_and_steps_that_make_no_sense_are_refused(playable):
    playable.add_scenes("cups", "LIMIT = 2\n@scene(each=[1])\ndef poured(app, n): min(n, LIMIT)")
    playable.write("goldens/de/cups/Old-01.png", "")
    objections = {
        ("", "a"): "Type a name",
        ("../cups", "a"): "as in cups",
        ("_cups", "a"): "begin with a letter",
        ("Cups", "a"): "only in case from the module cups",
        ("cups", "Grüner Tee"): "as in gruner_tee",
        ("cups", "a" * 101): "up to 100",
        ("cups", "class"): "keyword",
        ("cups", "NUL"): "reserved",
        ("cups", "Poured_1"): "cups/poured_1 is already a scene",
        ("cups", "poured"): "scenes/cups.py already uses",
        ("cups", "min"): "scenes/cups.py already uses",
        ("cups", "old"): "goldens/de/cups/Old-01.png",
    }
    with recording(playable) as page:
        for (module, function), said in objections.items():
            assert (
                said in page.post("name", module=module, function=function)["objection"]["message"]
            )
            assert said in refusal(page.try_as, module, function)
        assert page.post("name", module="cups", function="poured_2")["objection"] is None
        for step in ({"keys": ["of"]}, {"keys": []}, {"keys": [], "ms": -1}, {"keys": "ok"}):
            assert refusal(page.post, "step", **step)
        assert refusal(page.post, "language", lang="fr")
        playable.append("scenes/menu.py", "def (")
        assert "scenes/menu.py:" in page.poll()["objection"]["message"]
        assert page.press("up")["taken"] == 1


def test_crash_or_hang_is_shown_with_its_route_and_play_goes_on_from_before_it(playable):
    playable.append("goldframe.toml", "[scenes]\ntimeout = 0.5\n")
    with recording(playable) as page:
        three_cups = page.press("up", "up")["frame"]
        crashed = page.press("back")
        assert (crashed["failure"]["kind"], crashed["frame"]) == ("crash", three_cups)
        assert "src/plain.c:" in crashed["failure"]["message"]
        assert 'app.press("up", "up", "back")' in crashed["failure"]["source"]
        assert page.press("up", "back")["failure"]["kind"] == "hang"
        english = page.press("up", "back", "ok")
        assert (english["failure"], english["taken"]) == (None, 6)
        german = page.post("language", lang="de")
        assert (german["failure"]["lang"], german["taken"], german["steps"]) == ("de", 4, 6)
        assert page.post("language", lang="en")["frame"] == english["frame"]
        frames = page.try_as("menu", "five")["frames"]
        assert [(f["isGolden"], kinds_of(f)) for f in frames] == [(True, set()), (False, {"crash"})]


def test_edit_replays_the_steps_and_frames_shown_before_it_are_not_saved(playable):
    with recording(playable) as page:
        shown = page.press("up", "ok")["frame"]
        page.try_as("menu", "two")
        playable.translate("Menü", "Wahl")
        before = playable.snapshot()
        assert "changed since they were shown" in refusal(page.save)
        assert playable.changes_since(before) == set()
        playable.edit("src/plain.c", "in_menu = 1", "in_menu = nothing")
        assert "src/plain.c:" in page.poll()["problem"]
        assert refusal(page.press, "up")
        playable.edit("src/plain.c", "in_menu = nothing", "in_menu = 0")
        assert "changed meanwhile" in refusal(page.try_as, "menu", "two")
        mended = page.poll()
        assert (mended["problem"], mended["taken"]) == (None, 2)
        assert mended["frame"] == page.post("go", by=-1)["frame"] != shown


def test_frame_that_the_scene_would_not_draw_again_is_not_saved(playable):
    with recording(playable) as page:
        shown = page.press(*["up"] * 6, "back")["frame"]
        assert "another frame than the page showed" in refusal(page.try_as, "home", "counted")
        replayed = page.poll()["frame"]
        assert page.try_as("home", "counted")["frames"][0]["png"] == replayed["png"] != shown["png"]


def test_as_in_update_an_overflow_is_saved_with_its_finding_and_a_wrong_language_is_not(playable):
    playable.translate("Menü", "Ein viel zu langes Menü")
    playable.write("goldens/en/boxes.txt", "my notes")
    before = playable.snapshot()
    with recording(playable) as page:
        page.post("language", lang="de")
        assert "overflow" in kinds_of(page.press("ok")["frame"])
        english, german = page.try_as("long", "title")["frames"]
        assert "overflow" in kinds_of(german) - kinds_of(english)
        page.save()
        assert "language" in kinds_of(page.press(*["up"] * 5, "back")["frame"])
        assert not page.try_as("long", "english")["frames"][1]["isGolden"]
        assert "cannot be a golden" in refusal(page.save)
    goldens = {f"goldens/{lang}/long/title.png" for lang in ("en", "de")}
    assert playable.changes_since(before) == {"scenes/long.py", *goldens}


def test_no_golden_is_left_if_the_module_cannot_be_written(playable, monkeypatch):
    def fail(path, data):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("goldframe.web.record.saving.write_atomically", fail)
    before = playable.snapshot()
    with recording(playable) as page:
        page.try_as("home", "cold_start")
        with pytest.raises(OSError, match="No space"):
            page.save()
    assert playable.changes_since(before) == set()


def test_server_answers_only_its_own_page_and_ctrl_c_prints_what_was_not_saved(playable):
    shutil.rmtree(playable / "scenes")
    with playable.start("goldframe", "record", "--no-open") as process:
        try:
            server, step = Reviewing(process), '{"keys": ["up"]}'
            assert server.request("POST", "/step", step, Origin="http://example.org")[0] == 403
            assert server.request("GET", "/", Host="example.org")[0] == 403
            assert server.request("POST", "/step", step)[0] == 200
        finally:
            process.send_signal(signal.SIGINT)
        out, err = process.communicate(timeout=60)
    assert (process.returncode, err) == (0, "")
    assert out.endswith('def new_scene(app):\n    app.press("up")\n')
    assert not (playable / "scenes").exists()


def test_app_that_cannot_be_played_is_refused_with_what_it_lacks(playable):
    assert "fr" in playable.refusal("record", "--no-open", "--lang", "fr")
    playable.edit("goldframe.toml", PLAIN_TOML[PLAIN_TOML.index("key =") :], "")
    assert "needs state.key and state.keys" in playable.refusal("record", "--no-open")
    playable.edit("goldframe.toml", PLAIN_TOML[: PLAIN_TOML.index("key =")], "")
    assert "needs a [device] or a [state]" in playable.refusal("record", "--no-open")
