"""What the review's page may ask of the server."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from functools import partial
from http import HTTPStatus

from goldframe.web.review.session import ACCEPTED, REJECTED, ReviewSession
from goldframe.web.server import Refused, Request, Response, Routes


class ReviewRoutes:
    def __init__(self, session: ReviewSession, finish: Callable[[], None]) -> None:
        self._session = session
        self._finish = finish
        self._accepted_before = 0

    @property
    def routes(self) -> Routes:
        return {
            "GET /": self._page,
            "POST /accept": partial(self._decide, ReviewSession.accept),
            "POST /reject": partial(self._decide, ReviewSession.reject),
            "POST /finish": self._end,
        }

    @property
    def tally(self) -> str:
        counts = Counter(self._session.decisions.values())
        return f"{counts[ACCEPTED] + self._accepted_before} accepted, {counts[REJECTED]} rejected."

    def _page(self, _: Request) -> Response:
        if not self._session.is_current:
            old = self._session
            self._session = ReviewSession(old.result.config.root, old.result.selection)
            self._accepted_before += list(old.decisions.values()).count(ACCEPTED)
        return Response.html(self._session.page())

    def _decide(
        self, decide: Callable[[ReviewSession, list[str]], None], request: Request
    ) -> Response:
        if request.field("run", str) != self._session.run:
            raise Refused(HTTPStatus.CONFLICT, "This page shows an older run. Nothing was written.")
        decide(self._session, request.field("ids", list))
        return Response.json({"decisions": self._session.decisions})

    def _end(self, _: Request) -> Response:
        self._finish()
        return Response.json({"said": self.tally})
