"""What the review's page may ask of the server."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from functools import partial
from http import HTTPStatus

from goldframe.review.desk import ACCEPTED, REJECTED, Desk
from goldframe.serve.messages import Refused, Request, Response, Routes


class Review:
    def __init__(self, desk: Desk, finish: Callable[[], None]) -> None:
        self._desk = desk
        self._finish = finish
        self._accepted_before = 0

    @property
    def routes(self) -> Routes:
        return {
            "GET /": self._page,
            "POST /accept": partial(self._decide, Desk.accept),
            "POST /reject": partial(self._decide, Desk.reject),
            "POST /finish": self._end,
        }

    @property
    def tally(self) -> str:
        counts = Counter(self._desk.decisions.values())
        return f"{counts[ACCEPTED] + self._accepted_before} accepted, {counts[REJECTED]} rejected."

    def _page(self, _: Request) -> Response:
        if not self._desk.is_current:
            old = self._desk
            self._desk = Desk(old.outcome.config.root, old.outcome.selection)
            self._accepted_before += list(old.decisions.values()).count(ACCEPTED)
        return Response.html(self._desk.page())

    def _decide(self, decide: Callable[[Desk, list[str]], None], request: Request) -> Response:
        if request.field("run", str) != self._desk.run:
            raise Refused(HTTPStatus.CONFLICT, "This page shows an older run. Nothing was written.")
        decide(self._desk, request.field("ids", list))
        return Response.json({"decisions": self._desk.decisions})

    def _end(self, _: Request) -> Response:
        self._finish()
        return Response.json({"said": self.tally})
