"""What the review's page may ask of the server."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from functools import partial

from goldframe.model.digests import digest_of
from goldframe.web.report.page import report_page
from goldframe.web.review.session import ACCEPTED, REJECTED, ReviewSession, refusal
from goldframe.web.server import Request, Response, Routes


class ReviewRoutes:
    def __init__(self, session: ReviewSession, finish: Callable[[], None]) -> None:
        self._session = session
        self._finish = finish

    @property
    def routes(self) -> Routes:
        return {
            "GET /": self._page,
            "GET /decisions": lambda _: Response.json(self._state()),
            "POST /accept": partial(self._decide, ReviewSession.accept),
            "POST /reject": partial(self._decide, ReviewSession.reject),
            "POST /undo": self._undo,
            "POST /finish": self._end,
        }

    @property
    def tally(self) -> str:
        """What was accepted before a reload is no longer among the run's changes."""
        session, decisions = self._session, self._session.decisions
        made = Counter({id_: s.decision for s in session.steps for id_ in s.ids}.values())
        said = f"{made[ACCEPTED]} accepted, {Counter(decisions.values())[REJECTED]} rejected"
        undecided = len(session.changes) - len(decisions)
        return f"{said}, {undecided} undecided." if undecided else f"{said}."

    def _state(self) -> dict[str, object]:
        """`turn` changes with every decision, so that a page can prove that it knows them all."""
        session, decisions = self._session, self._session.decisions
        last = session.steps[-1] if session.steps else None
        return {
            "run": session.run,
            "turn": digest_of(repr(sorted(decisions.items())), repr(last and last[:3])),
            "decisions": decisions,
            "last": last and {"run": last.run, "decision": last.decision, "ids": last.ids},
        }

    def _page(self, _: Request) -> Response:
        if not self._session.is_current:
            old, steps = self._session.result, self._session.steps
            self._session = ReviewSession(old.config.root, old.selection, steps=steps)
        review = self._state() | {"objections": self._session.objections}
        return Response.html(report_page(self._session.result, review))

    def _decide(
        self, decide: Callable[[ReviewSession, list[str]], None], request: Request
    ) -> Response:
        self._require_up_to_date(request)
        decide(self._session, request.field("ids", list))
        return Response.json(self._state())

    def _undo(self, request: Request) -> Response:
        self._require_up_to_date(request)
        self._session.undo()
        return Response.json(self._state())

    def _require_up_to_date(self, request: Request) -> None:
        if request.field("run", str) != self._session.run:
            raise refusal("This page shows an older run")
        if "turn" in request.fields and request.fields["turn"] != self._state()["turn"]:
            raise refusal("Another tab or a command has changed the decisions, as shown now")

    def _end(self, request: Request) -> Response:
        is_current = request.fields.get("run") == self._session.run and self._session.is_current
        answer = self._state() | {"said": self.tally, "current": is_current}
        self._finish()
        return Response.json(answer)
