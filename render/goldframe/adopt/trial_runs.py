"""Runs the draft's scenes, and mends what they lack of the device until they pass."""

from __future__ import annotations

import re
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple, Protocol

from goldframe.adopt.arrangement import is_blank
from goldframe.adopt.board import Board
from goldframe.adopt.draft import Draft
from goldframe.build.undefined import idle_patterns
from goldframe.checks.hardware import region_round
from goldframe.codegen.cache import load_tables
from goldframe.config.read import read_config
from goldframe.debuginfo.elf_file import ElfFile
from goldframe.devices.interface import RenderedFrame
from goldframe.devices.kinds import build_on_pc
from goldframe.model.errors import CannotRun
from goldframe.model.findings import Finding, Kind
from goldframe.model.frame import Frame
from goldframe.model.frame_id import Selection
from goldframe.model.symbols import matches, short_name
from goldframe.run.result import RunResult
from goldframe.run.run import Options, run

Say = Callable[[str], None]

_MOST_ROUNDS = 25
_CALLER = re.compile(r"(?: in|called from) ([\w:]+)\(\) at (.+?:\d+)")


class Trial(NamedTuple):
    frames: dict[str, Frame]  # by scene
    failures: dict[str, Finding]
    result: RunResult

    @property
    def has_drawn(self) -> bool:
        return not all(map(is_blank, self.frames.values()))


def try_scenes(draft: Draft) -> Trial:
    """From the files that it has written."""
    rendered: list[RenderedFrame] = []
    config = read_config(draft.project.root)
    result = run(config, Selection(), None, Options(on_frame=rendered.append))
    failures = {f.frame.state: f for f in result.findings if f.frame in result.failed and f.frame}
    return Trial({each.frame.state: each.picture.pixels for each in rendered}, failures, result)


class Mending(Protocol):
    def prepare(self) -> None:
        """Renews the draft's stubs, and whatever its scenes need."""

    def recover(self, said: str) -> bool:
        """Whether it has mended one of these errors of a build."""

    def to_skip(self, callers: list[str], is_hang: bool) -> str | None:
        """One of these functions, of which the innermost is first, that no picture needs."""


class TrialRuns:
    def __init__(self, draft: Draft, board: Board, mending: Mending, say: Say) -> None:
        self._draft, self._board, self._mending, self._say = draft, board, mending, say
        self._used: set[str] = set()  # undefined names that scenes reached
        self._idle: set[str] = set()
        self._skipped: set[str] = set()

    def library(self) -> ElfFile:
        return ElfFile(self._build().read_bytes())

    def builds(self) -> bool:
        try:
            return bool(self._build())
        except CannotRun:
            return False

    def until_mended(self) -> Trial:
        for _ in range(_MOST_ROUNDS):
            trial = self._once()
            if not sum(map(self._mend, trial.failures.values())):
                break
        return trial

    def last(self) -> Trial:
        """Of the files as the user gets them."""
        self._draft.is_final = True
        library = self._build()
        self._idle = set(idle_patterns(self._draft.stubs, library))
        if names := sorted(set(map(short_name, self._used)) - self._idle):
            self._draft.guessed["stubs"] = (
                f"that 0 will do for {', '.join(names)}, which no chosen file defines. If the"
                " firmware's build generates any of them, run it once, and adopt again"
            )
        trial = self._once()
        unreached = " ".join(w.message for w in trial.result.warnings if w.kind is Kind.HOOK)
        # These were skipped for the sake of scenes that have since been dropped.
        if needless := [name for name in self._skipped if f" {name}," in unreached]:
            self._board.remove(needless)
            for name in needless:
                self._draft.left_out.pop(f"{name}()", None)
            return self._once()
        return trial

    def _build(self) -> Path:
        draft = self._draft
        self._mending.prepare()
        more = (name for name in self._used if not any(matches(each, name) for each in draft.stubs))
        draft.stubs = sorted({*draft.stubs, *map(short_name, more)} - self._idle)
        draft.write()
        config = read_config(draft.project.root)
        try:
            return build_on_pc(config, load_tables(config, None)).build.library
        except CannotRun as error:
            if not self._mending.recover(str(error)):
                raise
        return self._build()

    def _once(self) -> Trial:
        self._build()
        return try_scenes(self._draft)

    def _mend(self, failure: Finding) -> bool:
        """Whether anything has changed."""
        if not (failure.undefined or failure.unmapped):
            return self._skip_a_caller(failure)
        if symbols := set(failure.undefined) - self._used:
            self._say(f"stubbing {', '.join(sorted(map(short_name, symbols)))}")
            self._used |= symbols
        region = failure.unmapped and region_round(failure.unmapped)
        if region and region not in self._draft.regions:
            self._say(f"mapping memory at {region[0]:#010x}")
            self._draft.regions.add(region)
            return True
        return bool(symbols)

    def _skip_a_caller(self, failure: Finding) -> bool:
        """Code that waits for a register, or trips over a stub's 0, mostly serves the hardware."""
        callers, is_hang = dict(_CALLER.findall(failure.message)), failure.kind is Kind.HANG
        if not (is_hang or self._draft.device):  # the scene's made-up arguments may be at fault
            return False
        name = self._mending.to_skip(list(callers), is_hang)
        if not name:
            return False
        reason = f"on a PC it {'waits for ever' if is_hang else 'crashes'} at {callers[name]}"
        if not self._board.skip(name, reason, self.library()):
            return False
        self._say(f"skipping {name}(), since {reason}")
        self._skipped.add(name)
        self._draft.left_out[f"{name}()"] = reason
        return True
