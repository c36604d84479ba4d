"""What the recording page may ask of the server."""

from __future__ import annotations

from collections.abc import Callable
from http import HTTPStatus
from pathlib import Path

from goldframe.config.model import MAX_STEP_MS
from goldframe.model.files import locked
from goldframe.scenes.routes import Route, Step
from goldframe.web.bundle import Page, inline_page
from goldframe.web.record.names import Objection, SceneName, objection_to
from goldframe.web.record.saving import UnsavedScene
from goldframe.web.record.session import RecordSession
from goldframe.web.record.views import Json, source_of, turn_of, view_of_scene, view_of_session
from goldframe.web.review.session import refusal
from goldframe.web.server import Refused, Request, Response, Routes

MAX_STEPS = 10_000

_FOLDER = Path(__file__).with_name("client")
_PAGE = Page([_FOLDER / "record.html"], [_FOLDER / "record.css"], _FOLDER / "main.js")
_NOT_AS_PLAYED = (
    "The scene draws another frame than the page showed, so the app depends on time, on chance, or"
    " on how often it is drawn. The page now shows what a fresh start gives"
)


class RecordRoutes:
    def __init__(
        self,
        session: RecordSession,
        on_save: Callable[[UnsavedScene], None],
        finish: Callable[[], None],
    ) -> None:
        self._session, self._on_save, self._finish = session, on_save, finish
        self._typed = SceneName("", "")
        self._saved: dict[str, str] = {}  # the scenes' names, by their digests
        self._saved_routes: list[Route] = []

    @property
    def routes(self) -> Routes:
        return {
            "GET /": self._page,
            "GET /state": self._refresh,
            "POST /step": self._step,
            "POST /go": self._go,
            "POST /language": self._switch,
            "POST /name": self._name,
            "POST /try": lambda request: Response.json(view_of_scene(self._try(request))),
            "POST /save": self._save,
            "POST /finish": self._end,
        }

    @property
    def unsaved(self) -> str | None:
        """The scene that has been played, unless a saved one has all of its steps."""
        route = self._session.route
        is_saved = any(saved[: len(route)] == route for saved in (*self._saved_routes, ()))
        return None if is_saved else source_of(self._session, route)

    def _state(self) -> Json:
        objection = self._objection(self._typed)
        return view_of_session(self._session, "" if objection else self._typed.function) | {
            "name": self._typed._asdict(),
            "objection": objection and objection._asdict(),
            "saved": [*self._saved.values()],
        }

    def _objection(self, name: SceneName) -> Objection | None:
        player = self._session.player
        return objection_to(name, player.config, player.imported)

    def _page(self, _: Request) -> Response:
        self._session.refresh()
        title = f"Record {self._session.player.config.root.name}"
        return Response.html(inline_page(_PAGE, title, self._state(), served=True))

    def _refresh(self, _: Request) -> Response:
        self._session.refresh()
        return Response.json(self._state())

    def _step(self, request: Request) -> Response:
        session = self._playable()
        if not session.picture:
            raise refusal("The app does not start")
        if session.taken == MAX_STEPS:
            raise refusal(f"A recording can have up to {MAX_STEPS} steps")
        session.add(_step_of(request, session.player.device.keypad.keys))
        return Response.json(self._state())

    def _go(self, request: Request) -> Response:
        session = self._playable()
        session.go_to(min(max(0, session.taken + request.field("by", int)), len(session.steps)))
        return Response.json(self._state())

    def _switch(self, request: Request) -> Response:
        session, lang = self._playable(), request.field("lang", str)
        if lang not in session.player.tables.languages:
            raise Refused(HTTPStatus.BAD_REQUEST, "the app has no such language")
        session.switch_to(lang)
        return Response.json(self._state())

    def _name(self, request: Request) -> Response:
        self._typed = _name_of(request)
        return Response.json(self._state())

    def _try(self, request: Request) -> UnsavedScene:
        self._session.refresh()
        session, name = self._playable(), _name_of(request)
        if request.field("turn", str) != turn_of(session):
            raise refusal("The frame or its steps have changed meanwhile, as the page now shows")
        if not session.picture:
            raise refusal("The app does not start")
        if objection := self._objection(name):
            raise refusal(objection.message.removesuffix("."))
        player = session.player
        scene = UnsavedScene(player.config, player.tables.languages, name, session.route)
        replayed = scene.pixels(scene.frame_in(session.lang))
        if replayed and replayed != session.picture.pixels:
            session.go_to(session.taken)
            raise refusal(_NOT_AS_PLAYED)
        return scene

    def _save(self, request: Request) -> Response:
        """The scene runs once more, since any file may have changed while its frames were shown."""
        digest = request.field("digest", str)
        is_repeated = digest in self._saved and self._objection(_name_of(request))
        if not is_repeated:
            with locked(self._session.player.config.work / "update.lock"):
                scene = self._try(request)
                if scene.digest != digest:
                    raise refusal("The frames or the files have changed since they were shown")
                if not scene.is_golden(scene.frame_in(self._session.lang)):
                    raise refusal("The frame that was played cannot be a golden")
                scene.write()
            self._saved[digest] = str(scene.name)
            self._saved_routes.append(self._session.route)
            self._typed = SceneName(scene.name.module, "")
            self._on_save(scene)
        return self._refresh(request)

    def _end(self, _: Request) -> Response:
        self._finish()
        return Response.json({"saved": [*self._saved.values()], "unsaved": self.unsaved})

    def _playable(self) -> RecordSession:
        if self._session.problem:
            raise refusal("The app cannot be played as its files stand")
        return self._session


def _name_of(request: Request) -> SceneName:
    return SceneName(request.field("module", str), request.field("function", str))


def _step_of(request: Request, known: tuple[str, ...]) -> Step:
    """Keys without a time are a press, and a time without keys is a wait."""
    keys, ms = tuple(request.field("keys", list)), request.fields.get("ms")
    if not all(key in known for key in keys):
        raise Refused(HTTPStatus.BAD_REQUEST, "the app has no such key")
    if ms is None and len(keys) == 1:
        return Step("press", keys)
    if type(ms) is not int or not 0 < ms <= MAX_STEP_MS:
        raise Refused(HTTPStatus.BAD_REQUEST, f"a step takes from 1 to {MAX_STEP_MS} ms")
    return Step("hold" if keys else "wait", keys, ms)
