"""Takes the last frame that the firmware sent to the display."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache, partial
from itertools import groupby
from mmap import mmap
from typing import Any, NoReturn

from goldframe.devices.flipper import symbols
from goldframe.devices.flipper.draw_log import LogWriter
from goldframe.devices.flipper.flipper import Flipper
from goldframe.devices.flipper.fonts import Bounds
from goldframe.devices.flipper.judge import Canvas, Fault, faults_of
from goldframe.devices.flipper.machine import matches
from goldframe.devices.flipper.motion import Motion
from goldframe.devices.flipper.texts import DrawnText, Shapes
from goldframe.devices.interface import Misuse, Substitutions
from goldframe.model.closed_frame import SIZE, crossed_rows
from goldframe.model.findings import Place
from goldframe.model.frame import Size
from goldframe.model.mono_frame import MonoFrame
from goldframe.probe.log import RUN, ErrorKind, Picture

_TOO_MUCH = "has more texts than can be recorded, so the last of them were not checked"


class FlipperCapture:
    log: Any = None  # only the fit search would read it
    sheer_fill = 0  # the firmware clears the screen for each frame

    def __init__(self, flipper: Flipper, shapes: Shapes) -> None:
        self._flipper, self._shapes = flipper, shapes
        self._machine = flipper.machine
        self._picture: Picture | None = None
        self._writer = LogWriter(SIZE)

    @property
    def cycles(self) -> int:
        return int(self._machine.state.spent)

    def take_screen(self) -> None:
        self._flipper.require_running()
        if self._flipper.has_closed:
            self._picture = Picture(MonoFrame(SIZE, crossed_rows()), LogWriter(SIZE).log(), b"")
            return
        ffi, lib, shown = self._machine.ffi, self._machine.lib, self._machine.state.shown
        size = SIZE[::-1] if shown.orientation >= lib.PORTRAIT else SIZE
        rows = ffi.new("uint8_t[]", lib.PIXELS // 8)
        lib.drawing_rows(ffi.addressof(shown), rows)
        self._writer = LogWriter(size)
        self._write_texts(size)
        for hardware, places in self._flipper.halts.unmodelled():
            words = f"the app has used {hardware}, which is not modelled and never answers"
            self._writer.doubt(words, places)
        if shown.is_full:
            self._writer.doubt(_TOO_MUCH)
        self._picture = Picture(MonoFrame(size, ffi.buffer(rows)[:]), self._writer.log(), b"")

    def _write_texts(self, size: Size) -> None:
        state, writer = self._machine.state, self._writer
        texts = self._shapes.texts_of(state.shown)
        canvas = Canvas(
            size,
            texts,
            bool(state.shown.has_scrollbar),
            self._is_in_scrolling_view,
            Motion(self._flipper).moves,
            cache(partial(self._upright, state.shown.covers)),
            cache(partial(self._is_drawn_by, symbols.BUTTONS)),
        )
        faults = list(faults_of(canvas))
        cuts = {each.text: each.detail for each in faults if each.kind is ErrorKind.OVERFLOW}
        faulty = {each.text for each in faults}
        numbers = {
            text: writer.text(text.string, _to_fit(text, size, cuts.get(text, 0)), self._of(text))
            for text in texts
            if text in faulty or _is_in_view(text, size)
        }
        for fault in faults:
            self._write_fault(fault, numbers[fault.text])
        if state.shown.box_count:
            self._doubt_text_boxes(texts)

    def _doubt_text_boxes(self, texts: list[DrawnText]) -> None:
        """A box that has come to the end of its string has drawn the NUL there."""
        shown = self._machine.state.shown
        glyphs = shown.glyphs[0 : shown.glyph_count]
        whole = {shown.strokes[glyph.stroke].box for glyph in glyphs if not glyph.code}
        last_lines = {
            shown.strokes[text.letters[0].stroke].box: text
            for text in texts
            if self._is_drawn_by(symbols.WATCHED["TEXT_BOX"], text.letters[0].stroke)
        }
        for box, text in last_lines.items():
            if box not in whole and text.string != "...":
                words = f'a text box seems to have no room for what follows "{text.string}"'
                self._writer.doubt(words, self._of(text))

    def _is_drawn_by(self, functions: Iterable[str], stroke: int) -> bool:
        caller = self._machine.state.shown.strokes[stroke].caller
        return matches(self._machine.firmware.function_at(caller), functions)

    def _write_fault(self, fault: Fault, number: int) -> None:
        kind, text, detail, other, at = fault
        detail = 0 if kind is ErrorKind.OVERFLOW else detail
        places, name = self._of(other or text), other.string if other else ""
        self._writer.error(kind, number, places, detail, at, name)

    def _of(self, text: DrawnText) -> tuple[Place, ...]:
        sites = text.origin.sites or self._flipper.handed.sites_of(text.string)
        return self._flipper.lines.of(sites)

    def _is_in_scrolling_view(self, text: DrawnText) -> bool:
        view = self._machine.firmware.function_at(text.origin.view)
        return not text.origin.sites and view in symbols.SCROLLING_VIEWS

    def _upright(self, panel: Any) -> Any:
        ffi, lib = self._machine.ffi, self._machine.lib
        upright = ffi.new("uint16_t[]", lib.PIXELS)
        lib.drawing_map(ffi.addressof(self._machine.state.shown), panel, upright)
        return upright

    def judge(self, framebuffer: object) -> None:
        if framebuffer is not None:
            raise Misuse(f"the scene gave {framebuffer!r:.60}, but a Flipper shows its own screen")
        self.take_screen()

    def picture(self) -> Picture:
        assert self._picture
        return self._picture

    def with_owners(self, picture: Picture) -> Picture:
        """The lines that only painted enter the log here, since few frames are asked for them."""
        if self._flipper.has_closed:
            return Picture.without_log(picture.pixels)
        shown, lines = self._machine.state.shown, self._flipper.lines
        of_texts = {
            letter.stroke: self._of(text)
            for text in self._shapes.texts_of(shown)
            for letter in text.letters
        }

        @cache
        def site_of(stroke: int) -> bytes:
            places = of_texts.get(stroke) or lines.of(filter(None, shown.strokes[stroke].sites))
            return self._writer.site(places).to_bytes(2, "little")

        sites = groupby(map(site_of, self._upright(shown.painters)))
        runs = b"".join(RUN.pack(site, len(list(pixels))) for site, pixels in sites)
        return Picture(picture.pixels, self._writer.log(), runs)

    def hooks_reached(self) -> frozenset[int]:
        return frozenset()

    def branches(self, blocks: mmap, first: int) -> bytes:
        return b""

    def see_through(self, fills: list[int]) -> None:
        pass

    def draw_state(self) -> NoReturn:
        raise NotImplementedError("only an app with [state] has one")

    state_bytes = redrawing = draw_state

    def substitute(self, substitutions: Substitutions) -> NoReturn:
        raise NotImplementedError("only an app with [strings] has other phrases")


def _is_in_view(text: DrawnText, size: Size) -> bool:
    left, top, right, bottom = text.bounds or (0, 0, 0, 0)
    return left < size[0] and top < size[1] and right > 0 and bottom > 0


def _to_fit(text: DrawnText, size: Size, cut_axes: int) -> Bounds:
    """Its ink, but for what scrolls out of the screen."""
    bounds = list(text.bounds or text.pen * 2)
    for index in (n for n in range(4) if not cut_axes >> n % 2 & 1):
        bounds[index] = min(max(bounds[index], 0), size[index % 2])
    return bounds[0], bounds[1], bounds[2], bounds[3]
