"""Records what a build of goldframe prints and writes, to show that a refactoring changed nothing.

    python tools/pin_outputs.py record OLD/.venv/bin/goldframe before --projects OLD
    python tools/pin_outputs.py record .venv/bin/goldframe after --projects OLD
    python tools/pin_outputs.py compare before after

It knows a build only by its command line, and by the pytest that is installed beside it.
"""

from __future__ import annotations

import difflib
import gzip
import json
import os
import re
import shlex
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from base64 import b64decode
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from fnmatch import fnmatchcase
from hashlib import sha256
from pathlib import Path

import click
from PIL import Image

from pin_cases import CASES, PROJECTS, Case, Run

TIMEOUT_SECONDS = 300
SHOWN_LINES = 60  # of one file's differences
LONG_STRING = 400  # a longer one in a page's data is recorded as its digest
BY_PRODUCTS = (".git", "__pycache__", ".hypothesis", ".pytest_cache")
RESULTS = ("*.html", "actual", "enlarged", "replaced", "tests")  # the rest is a cache
COMPILED = ("wasm", "code")  # in a page's data, these are programs, like its scripts
PAGE_DATA = re.compile(r'<script[^>]* id="page-data"[^>]*>([^<]*)</script>')
VARYING = [
    (re.compile(r"\d+ a second"), "<rate> a second"),
    (re.compile(r'("frames_per_second": )\d+'), r"\1<rate>"),
    (re.compile(r"^(?:=+ )?(.*) in \d+\.\d+s(?: \([\d:]+\))?(?: =+)?$", re.M), r"\1 in <time>"),
    (re.compile(r"http://127\.0\.0\.1:\S+"), "<address>"),
    (re.compile(r"\.html \(\d+ kB\)"), ".html (<size>)"),  # it counts the page's scripts
    (re.compile(r"(\.goldframe/replaced/)\w+/"), r"\1<random>/"),
]
INHERITED = ("HOME", "CC", "CFLAGS", "GCOV")
FIXED = {
    "LANG": "C.UTF-8",
    "COLUMNS": "100",
    "PYTHONUNBUFFERED": "1",
    "GIT_CONFIG_GLOBAL": os.devnull,
    **{f"GIT_{who}_NAME": "Pin" for who in ("AUTHOR", "COMMITTER")},
    **{f"GIT_{who}_EMAIL": "pin@example.org" for who in ("AUTHOR", "COMMITTER")},
    **{f"GIT_{who}_DATE": "2000-01-01T00:00:00Z" for who in ("AUTHOR", "COMMITTER")},
}


class Workspace:
    """A folder in which one build's commands are run."""

    def __init__(self, programs: Path, root: Path) -> None:
        self.programs, self.root = programs, root

    def run(self, command: Run) -> tuple[int, str, str]:
        """Returns the exit status, standard output and standard error."""
        variables = {name: os.environ[name] for name in INHERITED if name in os.environ}
        variables |= FIXED | {"PATH": f"{self.programs}:{os.environ['PATH']}"} | command.variables
        out, err = self.root.with_suffix(".out"), self.root.with_suffix(".err")
        with out.open("wb") as stdout, err.open("wb") as stderr:
            process = subprocess.Popen(
                shlex.split(command.line),
                cwd=self.root,
                env=variables,
                stdin=subprocess.DEVNULL,
                stdout=stdout,
                stderr=stderr,
            )
        try:
            if command.until:
                interrupt(process, (out, err), command.until)
            status = process.wait(TIMEOUT_SECONDS)
        finally:
            process.kill()
        return status, text_of(out), text_of(err)

    def normalised(self, text: str) -> str:
        text = text.replace(str(self.root), "<project>").replace(str(self.programs), "<bin>")
        for pattern, replacement in VARYING:
            text = pattern.sub(replacement, text)
        return text

    def stamps(self) -> dict[str, tuple[int, int]]:
        """A file that is written again with the same bytes gets a new stamp too."""
        found = {}
        for folder, folders, files in os.walk(self.root):
            folders[:] = [name for name in folders if name not in BY_PRODUCTS]
            if Path(folder).name == ".goldframe":
                folders[:], files = matching(folders, RESULTS), matching(files, RESULTS)
            for path in (Path(folder, name) for name in files):
                status = path.stat()
                found[str(path.relative_to(self.root))] = status.st_ino, status.st_mtime_ns
        return found


def interrupt(process: subprocess.Popen[bytes], outputs: Sequence[Path], until: str) -> None:
    deadline = time.monotonic() + TIMEOUT_SECONDS
    while process.poll() is None and time.monotonic() < deadline:
        if any(until in text_of(output) for output in outputs):
            break
        time.sleep(0.05)
    process.send_signal(signal.SIGINT)


def text_of(path: Path) -> str:
    return path.read_bytes().decode(errors="backslashreplace")


def matching(names: Sequence[str], globs: Sequence[str]) -> list[str]:
    return [name for name in names if any(fnmatchcase(name, glob) for glob in globs)]


def digest(data: bytes) -> str:
    return sha256(data).hexdigest()[:16]


def describe_file(path: Path) -> str:
    """A picture has two digests, which tell another encoding from other pixels."""
    described = digest(path.read_bytes())
    if path.suffix == ".png":
        with suppress(OSError), Image.open(path) as image:
            described += f", {image.size} pixels {digest(image.convert('RGBA').tobytes())}"
    return described


def page_data(path: Path) -> str:
    found = PAGE_DATA.search(text_of(path))
    if not found:
        raise click.ClickException(f"{path.name} has no page-data script")
    data = json.loads(gzip.decompress(b64decode(found[1])))
    if isinstance(app := data.get("app"), dict):
        app.update({name: "<compiled>" for name in COMPILED if app.get(name)})
    return json.dumps(abridged(data), indent=1, sort_keys=True) + "\n"


def abridged(value: object) -> object:
    if isinstance(value, dict):
        return {key: abridged(item) for key, item in value.items()}
    if isinstance(value, list):
        if all(isinstance(item, int) for item in value):
            return abridged(repr(value))  # on one line
        return [abridged(item) for item in value]
    if isinstance(value, str) and len(value) > LONG_STRING:
        return f"<{len(value)} characters, {digest(value.encode(errors='backslashreplace'))}>"
    return value


def record_command(workspace: Workspace, command: Run, stem: Path) -> None:
    """Writes STEM.txt, and beside it the data of each page that the command wrote."""
    before = workspace.stamps()
    status, out, err = workspace.run(command)
    after = workspace.stamps()
    if "--json" in command.line:
        out = out.replace(', {"', ',\n{"')  # so that a difference names one finding
    lines = [f"$ {command.line}", f"exit {status}", "[stdout]", out, "[stderr]", err, "[files]"]
    for name in matching(sorted(before | after), command.files):
        path = workspace.root / name
        if name not in after:
            lines.append(f"removed {name}")
        elif before.get(name) == after[name]:
            continue
        elif path.suffix == ".html":
            lines.append(f"wrote {name}")
            data = workspace.normalised(page_data(path))
            Path(f"{stem}.{path.stem}.json").write_text(data, encoding="utf-8")
        else:
            lines.append(f"wrote {name}  {describe_file(path)}")
    Path(f"{stem}.txt").write_text(workspace.normalised("\n".join([*lines, ""])), encoding="utf-8")


def record_case(case: Case, workspace: Workspace, folder: Path) -> None:
    folder.mkdir(parents=True)
    for number, step in enumerate(case.steps, 1):
        if isinstance(step, Run):
            record_command(workspace, step, folder / f"{number:02}")
            continue
        try:
            step.apply(workspace.root)
        except (OSError, LookupError) as error:
            raise click.ClickException(f"{case.name}: cannot make an edit: {error}") from None


def copy_project(checkout: Path, project: str, root: Path) -> None:
    top, parts = PROJECTS[project]
    ignored = shutil.ignore_patterns(".goldframe", "dist", *BY_PRODUCTS)
    root.mkdir()
    for part in parts:
        source = checkout / top / part
        if source.is_dir():
            shutil.copytree(source, root / part, ignore=ignored, dirs_exist_ok=True)
        elif source.is_file():
            shutil.copy(source, root / part)
        else:
            raise click.ClickException(f"{checkout} is no checkout of goldframe: no {source}")


def warm_up(workspace: Workspace) -> None:
    """With the build's own tables, so that a change in them shows only in the cold cases."""
    for line in ("goldframe generate", "goldframe check"):
        workspace.run(Run(line))


def differences(old: Path, new: Path, cases: Sequence[str]) -> Iterator[list[str]]:
    """The lines to print for each case or file that differs."""
    for case in cases:
        if lacking := [folder for folder in (old, new) if not (folder / case).is_dir()]:
            yield [f"{case} is not recorded in {lacking[0]}"]
            continue
        for name in sorted({path.name for top in (old, new) for path in (top / case).iterdir()}):
            paths = old / case / name, new / case / name
            a, b = (text_of(path).split("\n") if path.exists() else [] for path in paths)
            if a != b:
                command = [(a or b)[0]] if name.endswith(".txt") else []
                diff = difflib.unified_diff(a, b, str(paths[0]), str(paths[1]), n=2, lineterm="")
                yield [*command, *diff]


def selected(names: Sequence[str], globs: Sequence[str]) -> list[str]:
    for glob in globs or ["*"]:
        if not matching(names, [glob]):
            raise click.UsageError(f"no case matches {glob}")
    return matching(names, globs or ["*"])


FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)


@click.group(help=__doc__)
def main() -> None:
    # A shell's background job ignores Ctrl-C, and the commands would inherit that.
    signal.signal(signal.SIGINT, signal.default_int_handler)


@main.command("list")
def list_cases() -> None:
    """Print the names of the cases."""
    click.echo("\n".join(case.name for case in CASES))


@main.command()
@click.argument("goldframe", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
@click.argument("globs", metavar="[CASE]...", nargs=-1)
@click.option("--projects", required=True, type=FOLDER, help="The checkout to copy them from.")
def record(goldframe: Path, folder: Path, globs: tuple[str, ...], projects: Path) -> None:
    """Run the cases, or those that match a CASE glob, and save the outputs in a new FOLDER."""
    names = selected([case.name for case in CASES], globs)
    cases, programs = [case for case in CASES if case.name in names], goldframe.absolute().parent
    if goldframe.name != "goldframe" or not (programs / "pytest").exists():
        raise click.UsageError(f"{goldframe} must be named goldframe, and have pytest beside it")
    if folder.exists() and any(folder.iterdir()):
        raise click.UsageError(f"{folder} is not empty")
    with tempfile.TemporaryDirectory() as temporary, ThreadPoolExecutor(os.cpu_count()) as pool:
        scratch = Path(temporary).resolve()

        def prepare(project: str) -> None:
            copy_project(projects, project, scratch / project)
            warm_up(Workspace(programs, scratch / project))

        def run(case: Case) -> str:
            root = scratch / case.name
            if case.cold:
                copy_project(projects, case.project, root)
            else:
                shutil.copytree(scratch / case.project, root, symlinks=True)
            record_case(case, Workspace(programs, root), folder / case.name)
            return case.name

        list(pool.map(prepare, {case.project for case in cases if not case.cold}))
        for name in pool.map(run, cases):
            click.echo(name)


@main.command()
@click.argument("old", type=FOLDER)
@click.argument("new", type=FOLDER)
@click.argument("globs", metavar="[CASE]...", nargs=-1)
def compare(old: Path, new: Path, globs: tuple[str, ...]) -> None:
    """Print how two recordings differ, and exit with 1 if they do."""
    cases = selected(sorted({p.name for top in (old, new) for p in top.glob("*/")}), globs)
    found = list(differences(old, new, cases))
    for lines in found:
        if len(lines) > SHOWN_LINES:
            lines[SHOWN_LINES:] = [f"(and {len(lines) - SHOWN_LINES} more lines)"]
        click.echo("\n".join(lines) + "\n")
    click.echo(f"cases: {len(cases)}, differences: {len(found)}")
    sys.exit(bool(found))


if __name__ == "__main__":
    main()
