"""The routes of `preview --serve`. The page asks what has changed, so nothing has to watch."""

from __future__ import annotations

from base64 import b64decode
from collections.abc import Callable
from contextlib import suppress
from http import HTTPStatus
from typing import Self

from goldframe.config.inputs import INCLUDED, header_folders
from goldframe.config.model import Config
from goldframe.config.read import find_config
from goldframe.model.digests import digest_of, stamp_of
from goldframe.model.errors import CannotRun
from goldframe.model.files import MAX_FILE_BYTES
from goldframe.run.watch import Tracker
from goldframe.web.preview.page import make_preview
from goldframe.web.preview.redrawing import Redrawing, require_same_strings
from goldframe.web.preview.saving import files_on_disk, save_po
from goldframe.web.preview.strings import Json
from goldframe.web.server import Refused, Request, Response, Routes

MAX_BODY_BYTES = MAX_FILE_BYTES * 4 // 3  # a file of strings, in base64


class Site:
    """Builds the page when made.

    If a later build fails, the last good page is still served, with the translations on disk.
    """

    def __init__(self, config: Config, say: Callable[[str], None]) -> None:
        self._config = config
        self._say = say
        self._tracker = Tracker(config.root)
        self._built = version_of(config, self._tracker)
        self._failure: str | None = None
        self._files: dict[str, Json] = {}  # by slot, for a page whose build has failed
        with self._tracker.following():
            self.preview = make_preview(config, self._built)
        self._redrawing = Redrawing(self.preview.recording, self._tracker.inputs)
        self._remember_files()

    def __enter__(self) -> Self:
        """It gets ready to draw, unless the page will do that itself."""
        data = self.preview.data
        if self.preview.why_not_live and data["format"] and not data["whyNotRedrawn"]:
            with suppress(CannotRun, OSError):  # the first row that is typed in will tell of it
                self._redrawing.open()
        return self

    def __exit__(self, *_: object) -> None:
        self._redrawing.close()

    @property
    def routes(self) -> Routes:
        return {
            "GET /": self._page,
            "GET /status": self._status,
            "POST /save": self._save,
            "POST /draw": self._draw,
        }

    def _page(self, request: Request) -> Response:
        self._rebuild()
        more = {"filesOnDisk": list(self._files.values())} if self._failure else {}
        return Response.html(self.preview.html(**more))

    def _status(self, request: Request) -> Response:
        version = request.field("version", str)
        if version == self._version() and not self._failure:
            return Response.json({"version": version, "failure": None})
        self._rebuild()
        digests = {slot: file["digest"] for slot, file in self._files.items()}
        return Response.json({"version": self._built, "failure": self._failure, "digests": digests})

    def _save(self, request: Request) -> Response:
        """A page that was up to date still is, since it knows what it saved."""
        lang, base, version = (request.field(name, str) for name in ("lang", "base", "version"))
        part, data = _file_in(request)
        was_current = version == self._version()
        self._say(f"saved {save_po(self._config, lang, base, data, part)}")
        version = self._version() if was_current else version
        return Response.json({"digest": digest_of(data), "version": version})

    def _draw(self, request: Request) -> Response:
        """Without `scenes`, all are drawn."""
        lang, (part, data) = request.field("lang", str), _file_in(request)
        scenes = None if request.fields.get("scenes") is None else request.field("scenes", list)
        require_same_strings(request.field("keysDigest", str) == self.preview.data["keysDigest"])
        return Response.json(self._redrawing.draw(lang, part, data, scenes, request.is_abandoned))

    def _version(self) -> str:
        """A page has its version before its build, which may then find more inputs."""
        changed = self._tracker.has_changed()
        return version_of(self._config, self._tracker) if changed else self._built

    def _rebuild(self) -> None:
        if not self._tracker.has_changed():
            return
        version = version_of(self._config, self._tracker)
        try:
            with self._tracker.following():
                self._config = find_config(self._config.root)
                self.preview, self._failure = make_preview(self._config, version), None
        except (CannotRun, OSError) as error:
            self._failure = str(error)
        self._built = version
        self._redrawing.close()
        self._redrawing = Redrawing(self.preview.recording, self._tracker.inputs)
        self._remember_files()
        self._say(self._failure or "rebuilt")

    def _remember_files(self) -> None:
        """A file that cannot be read stays as it last was."""
        with suppress(OSError):
            self._files = {
                file.slot: self._files[file.slot] if data is None else file.describe(data)
                for file, data in files_on_disk(self._config).items()
                if data is not None or file.slot in self._files
            }


def _file_in(request: Request) -> tuple[str, bytes]:
    """Which of its language's files it is, and its bytes."""
    part = request.field("part", str) if "part" in request.fields else ""
    try:
        return part, b64decode(request.field("po", str), validate=True)
    except ValueError:
        raise Refused(HTTPStatus.BAD_REQUEST, "'po' must be base64") from None


def version_of(config: Config, tracker: Tracker | None = None) -> str:
    """Until a `tracker` has followed a build, the headers near the sources stand for those read."""
    stamps = list(map(repr, (tracker or Tracker(config.root)).stamps().items()))
    if not (tracker and tracker.inputs.files):
        near = (path for folder in header_folders(config) for path in folder.glob("[!.]*.*"))
        for path in (path for path in near if path.suffix in INCLUDED):
            with suppress(OSError):  # one that is gone changes the version by its absence
                stamps.append(stamp_of(path))
    return digest_of(*sorted(stamps))
