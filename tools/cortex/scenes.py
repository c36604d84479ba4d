"""Every scene, drawn on the Cortex-M4 and held against its golden."""

from pathlib import Path
from typing import NamedTuple

from PIL import Image

from cortex import ROOT
from cortex.specimens import Specimens
from cortex.toolchain import Fap
from cortex.twin import Diverged, Twin
from goldframe import CannotRun, pipeline
from goldframe.config.model import Config
from goldframe.config.read import find_config
from goldframe.identity import FrameId, Selection
from goldframe.scenes.shots import Shot
from tests.firmware.machine import Crash


class Comparison(NamedTuple):
    frames: int
    specimens: int  # among them
    identical: int
    faults: list[str]


def compare_scenes(twin: Twin, fap: Fap, folder: Path, *patterns: str) -> Comparison:
    """From each scene's state, every key and a tick must also do the same on both machines."""
    config = find_config(ROOT)
    shots, languages = _shoot(config, patterns)
    specimens = [shot.frame for shot in shots if shot.state is None]
    painter = Specimens(config, fap, folder) if specimens else None
    identical, faults = 0, []
    for shot in shots:
        try:
            if painter and shot.state is None:
                pixels = painter.render(shot.frame)
            else:
                twin.set_state(shot.state)
                twin.play.app.settings.language = languages.index(shot.frame.lang)
                twin.set_state()
                pixels = twin.render()
            if not _is_golden(config, shot.frame, pixels):
                raise Diverged("the Cortex-M4 does not draw the golden")
            identical += 1
            if shot.state and languages == _all_languages(twin):
                _try_steps(twin, shot.state)
        except (Crash, Diverged) as fault:
            faults.append(f"{shot.frame}: {fault}")
    return Comparison(len(shots), len(specimens), identical, faults)


def _shoot(config: Config, patterns: tuple[str, ...]) -> tuple[list[Shot], list[str]]:
    """The shots and the languages of the device, which has no drafts."""
    shots: list[Shot] = []
    outcome = pipeline.run(config, Selection(patterns), None, on_shot=shots.append)
    if outcome.failed:
        raise CannotRun(f"the scene {outcome.failed[0]} fails on this PC; see `make check`")
    catalogs = outcome.tables.strings.catalogs if outcome.tables.strings else ()
    languages = [catalog.lang for catalog in catalogs if not catalog.draft]
    return [shot for shot in shots if shot.frame.lang in languages], languages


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
