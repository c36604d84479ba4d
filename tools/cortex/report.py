"""Builds, runs and measures, and holds the figures against their limits."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from cortex.calls import Calls
from cortex.exports import read_exports, unexported
from cortex.games import hard_decisions, play_pulka
from cortex.rig import parts_of
from cortex.scenes import compare_scenes
from cortex.stack import stack_bound
from cortex.twin import Diverged, Twin
from cortex.whole_app import run_whole_app
from goldframe.devices.interface import Halted
from miniature.build import CHANNELS, build_app, build_firmware, imports_of, loaded_bytes_of
from miniature.manifest import read_manifest

Progress = Callable[[str], None]

CALLBACKS = (
    "flipper/panel.c:on_draw",
    "flipper/panel.c:on_input",
    "flipper/exit_signal.c:on_signal",
)


@dataclass
class Report:
    frames: int = 0
    identical: int = 0
    specimens: int = 0
    pulka_identical: bool = False
    image_bytes: int = 0  # code, data and state
    state_bytes: int = 0
    dev_image_bytes: int = 0
    stack_size: int = 0
    peak_stack_bytes: int = 0
    stack_bound_bytes: int = 0
    dev_stack_bound_bytes: int = 0
    callback_stack_bytes: int = 0
    max_frame_instructions: int = 0
    max_step_instructions: int = 0
    hard_decisions: int = 0
    max_decision_instructions: int = 0
    max_bot_tick_instructions: int = 0
    imports: list[str] = field(default_factory=list)
    unexported: list[str] | None = None
    faults: list[str] = field(default_factory=list)

    @property
    def limits(self) -> dict[str, int]:
        """The most that each figure may be."""
        return {
            "image_bytes": 48 * 1024 - 1,
            "peak_stack_bytes": self.stack_size // 2,
            "stack_bound_bytes": self.stack_size // 2,
            "dev_stack_bound_bytes": self.stack_size * 3 // 4,
            "callback_stack_bytes": 256,
            "max_frame_instructions": 400_000,
            "max_step_instructions": 1_500_000,
            "max_decision_instructions": 20_000_000,
            "max_bot_tick_instructions": 1_500_000,
        }

    def judge(self) -> None:
        for name, limit in self.limits.items():
            if (value := getattr(self, name)) > limit:
                self.faults.append(f"{name} is {value:,}, which is {value - limit:,} too many")
        self.faults += [f"the firmware does not export {name}" for name in self.unexported or ()]

    @contextmanager
    def noting(self, stage: str, progress: Progress) -> Iterator[None]:
        progress(stage)
        try:
            yield
        except (Halted, Diverged) as fault:
            self.faults.append(f"{stage}: {fault}")


def measure(
    source: Path,
    folder: Path,
    cache: Path,
    api_symbols: Path | None,
    all_deals: bool,
    progress: Progress,
) -> Report:
    exports = read_exports(api_symbols) if api_symbols else None
    firmware = build_firmware(cache)
    manifest = read_manifest(source)
    report = Report(stack_size=manifest["stack_size"])

    progress("building for both channels")
    fap, dev = (build_app(source, cache, folder / channel, channel) for channel in CHANNELS)
    report.stack_bound_bytes = stack_bound(fap, manifest["entry_point"])
    report.dev_stack_bound_bytes = stack_bound(dev, manifest["entry_point"])
    report.callback_stack_bytes = stack_bound(fap, *CALLBACKS)
    report.imports = sorted({*imports_of(fap), *imports_of(dev)})
    report.unexported = unexported(report.imports, exports) if exports else None

    with report.noting("the whole app", progress):
        memory = run_whole_app(parts_of(fap.file, firmware, cache))
        report.state_bytes, report.peak_stack_bytes = memory
    report.image_bytes = loaded_bytes_of(fap) + report.state_bytes
    report.dev_image_bytes = loaded_bytes_of(dev) + report.state_bytes

    twin = Twin(Calls(fap, cache))
    with report.noting("the scenes", progress):
        scenes = compare_scenes(twin, fap, folder / "specimens", cache)
        report.frames, report.specimens, report.identical, faults = scenes
        report.faults += faults
    with report.noting("a pulka", progress):
        play_pulka(twin, seed=1)
        report.pulka_identical = True
    with report.noting("Hard bots", progress):
        _measure_hard(report, twin, all_deals)

    report.peak_stack_bytes = max(report.peak_stack_bytes, twin.device.rig.stack_used)
    report.max_frame_instructions = max(twin.costs.frames, default=0)
    report.max_step_instructions = max(twin.costs.steps, default=0)
    report.judge()
    return report


def _measure_hard(report: Report, twin: Twin, all_deals: bool) -> None:
    lib = twin.lib
    if all_deals:
        games = [(rules, lib.FORMAT_PULKA, lib.DEAL_CAPACITY) for rules in range(lib.RULES_COUNT)]
    else:
        games = [(rules, lib.FORMAT_QUICK_NINES, 1) for rules in range(lib.RULES_COUNT)]
        games.append((lib.RULES_FLIPPER, lib.FORMAT_PULKA, 3))
    decisions = [ticks for game in games for ticks in hard_decisions(twin, *game)]
    report.hard_decisions = len(decisions)
    report.max_decision_instructions = max(map(sum, decisions))
    report.max_bot_tick_instructions = max(map(max, decisions))
