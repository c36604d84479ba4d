"""Every scene, drawn on the Cortex-M4 and held against its golden."""

from pathlib import Path
from typing import NamedTuple

from PIL import Image

from cortex import ROOT
from cortex.specimens import Specimens
from cortex.twin import Diverged, Twin
from goldframe import CannotRun
from goldframe.config.model import Config
from goldframe.config.read import find_config
from goldframe.devices.interface import Halted, RenderedFrame
from goldframe.model.frame_id import FrameId, Selection
from goldframe.run.run import Options, run
from miniature.build import Fap


class Comparison(NamedTuple):
    frames: int
    specimens: int  # among them
    identical: int
    faults: list[str]


def compare_scenes(twin: Twin, fap: Fap, folder: Path, cache: Path, *patterns: str) -> Comparison:
    """From each scene's state, every key and a tick must also do the same on both machines."""
    config = find_config(ROOT)
    frames, languages = _render(config, patterns)
    specimens = [rendered.frame for rendered in frames if rendered.state is None]
    painter = Specimens(config, fap, folder, cache) if specimens else None
    identical, faults = 0, []
    for rendered in frames:
        try:
            if painter and rendered.state is None:
                pixels = painter.render(rendered.frame)
            else:
                twin.set_state(rendered.state)
                twin.play.app.settings.language = languages.index(rendered.frame.lang)
                twin.set_state()
                pixels = twin.render()
            if not _is_golden(config, rendered.frame, pixels):
                raise Diverged("the Cortex-M4 does not draw the golden")
            identical += 1
            if rendered.state and languages == _all_languages(twin):
                _try_steps(twin, rendered.state)
        except (Halted, Diverged) as fault:
            faults.append(f"{rendered.frame}: {fault}")
    return Comparison(len(frames), len(specimens), identical, faults)


def _render(config: Config, patterns: tuple[str, ...]) -> tuple[list[RenderedFrame], list[str]]:
    """The frames and the languages of the device, which has no drafts."""
    frames: list[RenderedFrame] = []
    result = run(config, Selection(patterns), None, Options(on_frame=frames.append))
    if result.failed:
        raise CannotRun(f"the scene {result.failed[0]} fails on this PC; see `make check`")
    strings, every = result.tables.strings, result.tables.languages
    languages = [lang for lang in every if strings and not strings.translation(lang).draft]
    return [rendered for rendered in frames if rendered.frame.lang in languages], languages


def _all_languages(twin: Twin) -> list[str]:
    """With a draft among them, the two builds number them differently."""
    codes = map(twin.lib.gf_language_code, range(twin.lib.gf_language_count))
    return [twin.ffi.string(code).decode() for code in codes]


def _is_golden(config: Config, frame: FrameId, pixels: bytes) -> bool:
    drawn = Image.frombytes("1", config.screen.size, pixels, "raw", "1;IR").convert("L")
    try:
        with Image.open(config.root / config.goldens / frame.png) as golden:
            return golden.size == drawn.size and golden.convert("L").tobytes() == drawn.tobytes()
    except OSError:
        raise CannotRun(f"the golden of {frame} cannot be read; see `make check`") from None


def _try_steps(twin: Twin, state: bytes) -> None:
    for key in range(twin.lib.BUTTON_BACK + 1):
        twin.set_state(state)
        twin.step("play_key", key)
    twin.set_state(state)
    twin.step("play_tick")
