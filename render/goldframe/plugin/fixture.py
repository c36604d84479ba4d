"""The `golden_frame` fixture, for frames that a test draws by itself."""

from __future__ import annotations

import re
import warnings
from pathlib import Path

import pytest

from goldframe.checks.pixels import find_change, note_on_format
from goldframe.goldens import png
from goldframe.goldens.foreign_files import holds_no_frame, set_aside
from goldframe.model.digests import digest_of
from goldframe.model.files import (
    CaseTwin,
    SpellingsOnDisk,
    read_limited,
    work_folder,
    write_atomically,
)
from goldframe.model.frame import Frame
from goldframe.output.blocks import draw_diff
from goldframe.output.hints import path_hint
from goldframe.output.terminal import LOG_COLUMNS
from goldframe.plugin import regen_flags
from goldframe.plugin.frames import read_frame, turned
from goldframe.plugin.reports import REGENERATED, begin_reporting
from goldframe.probe.log import Picture

_MOST_LETTERS = 100
_SPELLINGS = pytest.StashKey[dict[Path, SpellingsOnDisk]]()  # by the folder of the tests' files


class GoldenFrame:
    """Compares frames with goldens in a folder that is named after the test's file, beside it."""

    def __init__(self, request: pytest.FixtureRequest) -> None:
        self._config = request.config
        begin_reporting(request.config)
        self._stash = request.node.stash
        self._folder = request.path.with_suffix("")
        self._test = request.node.nodeid.partition("::")[2].replace("::", ".")
        self._checked: set[Path] = set()

    def check(
        self,
        frame: object,
        name: str | None = None,
        *,
        size: tuple[int, int] | None = None,
        layout: str | None = None,
        inverted: bool = False,
        rotate: int = 0,
        flip: str | None = None,
    ) -> None:
        """Fails the test unless the frame equals its golden, in size and in every pixel.

        `frame` is a Pillow image; a numpy array of (height, width), in which 0 is blank, or of
        (height, width, 3); or a framebuffer, with its `size` and `layout`. `inverted`, `rotate`
        and `flip` are as under [screen] in a config.
        `name` tells several frames of one test apart.
        """
        __tracebackhide__ = True
        actual = turned(read_frame(frame, size, layout, inverted), rotate, flip)
        path = self._folder / _file_name(self._test if name is None else f"{self._test}.{name}")
        if path in self._checked:
            raise ValueError("this test has checked a frame of that name; give each its own")
        self._checked.add(path)
        if twin := _case_twin(path, self._config.stash.setdefault(_SPELLINGS, {})):
            pytest.fail(twin, pytrace=False)
        golden, problem = _compare(path, actual)
        if problem is None:
            return
        quietly, loudly = regen_flags(self._config)
        if quietly or loudly:
            if holds_no_frame(path):
                kept = path_hint(set_aside(path, work_folder(self._config.rootpath)))
                warnings.warn(f"what was at {path_hint(path)} is now {kept}", stacklevel=2)
            if twin := _write(path, png.encode(actual)):
                pytest.fail(twin, pytrace=False)
            if not quietly:
                said = f"{path_hint(path)}  {problem}\nRegenerated it"
                self._stash.setdefault(REGENERATED, []).append(said)
            return
        folder = self._save_views(path, golden, actual)
        steps = f"Look: {path_hint(folder)}    Accept: run pytest again with --regen-all"
        pytest.fail(f"{path_hint(path)}  {problem}\n{steps}", pytrace=False)

    def _save_views(self, path: Path, golden: Frame | None, actual: Frame) -> Path:
        from goldframe.output.enlarged import enlarged_views  # with numpy

        parts = map(_unlike_its_case_twins, (path.parent.name, path.stem))
        folder = work_folder(self._config.rootpath).joinpath("tests", *parts)
        for name, data in enlarged_views(golden, actual).items():
            write_atomically(folder / f"{name}.png", data)
        return folder


def _case_twin(golden: Path, known: dict[Path, SpellingsOnDisk]) -> str | None:
    """Says so, if another golden's path differs only in case."""
    root = golden.parents[1]
    spellings = known.setdefault(root, SpellingsOnDisk(root, old_too=True))
    try:
        spellings.claim(f"{golden.parent.name}/{golden.name}")
    except CaseTwin as error:
        return str(error)
    return None


def _write(golden: Path, data: bytes) -> str | None:
    """Under xdist another process may write a case twin at any time, so it looks afterwards too."""
    if twin := _case_twin(golden, {}):
        return twin
    write_atomically(golden, data, follow_link=False)
    twin = _case_twin(golden, {})
    if twin and any(path.name == golden.name for path in golden.parent.iterdir()):
        golden.unlink()
    return twin


def _unlike_its_case_twins(name: str) -> str:
    return name if name == name.lower() else f"{name}-{digest_of(name)[:8]}"


def _file_name(test: str) -> str:
    """Where a name has to be simplified, a hash keeps it from becoming another test's."""
    plain = re.sub(r"\[([\w.-]+)\]$", r"-\1", test)
    simple = re.sub(r"[^A-Za-z0-9_.-]+", "_", plain)[:_MOST_LETTERS]
    return f"{simple}.png" if simple == plain else f"{simple}-{digest_of(test)[:8]}.png"


def _compare(path: Path, actual: Frame) -> tuple[Frame | None, str | None]:
    try:
        data = read_limited(path)
        golden = png.decode(data, actual.size, actual.format)
    except FileNotFoundError:
        return None, "the golden is missing"
    except OSError as error:
        return None, f"the golden cannot be read: {error.strerror}"
    except png.NotAGolden as error:
        return None, f"the golden {error}"
    if golden == actual:
        return golden, None
    change, finding = find_change(golden, Picture.without_log(actual))
    picture = draw_diff("the frame", golden, actual, change.bounds, LOG_COLUMNS)
    return golden, "\n".join([finding.message + note_on_format(data, actual), *picture])
