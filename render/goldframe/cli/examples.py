"""The examples that `goldframe init` writes.

A wheel carries them in its own folder. A checkout has each file once, where it is worked on, so
the build (hatch_build.py) gathers them through this module. It imports nothing of goldframe's.
"""

from __future__ import annotations

from pathlib import Path

PACKAGED = "examples"
# Each one's folder in a checkout, and what belongs to it there.
EXAMPLES = {
    "minimal": ("examples/minimal", ["."]),
    "timer": ("examples/timer", ["Makefile", "i18n", "src", "tools"]),  # no suite, for `adopt`
    "jokeri": (".", ["goldframe.toml", "fap", "fonts", "goldens", "tests/scenes"]),
}
_BUILT = ("__pycache__", "dist")


def example_files(name: str) -> dict[str, Path]:
    """By their names in the new suite."""
    package = Path(__file__).parents[1]
    top, parts = package / PACKAGED / name, ["."]
    if not top.is_dir():
        folder, parts = EXAMPLES[name]
        top = package.parents[1] / folder
    paths = (path for part in parts for path in (top / part, *sorted((top / part).rglob("*"))))
    named = {path.relative_to(top): path for path in paths if path.is_file()}
    return {
        name.as_posix(): path
        for name, path in named.items()
        if not any(part.startswith(".") or part in _BUILT for part in name.parts)
    }


def write_example(name: str, folder: Path) -> Path:
    """Raises FileExistsError rather than overwrite."""
    for file, source in example_files(name).items():
        (folder / file).parent.mkdir(parents=True, exist_ok=True)
        with (folder / file).open("xb") as copy:
            copy.write(source.read_bytes())
    return folder
