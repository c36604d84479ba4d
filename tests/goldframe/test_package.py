"""The package, installed into empty environments outside the checkout."""

import json
import os
import re
import subprocess
import sys
import tarfile
import tomllib
import zipfile
from pathlib import Path

import pytest

from goldframe.cli.examples import PACKAGED
from tests.goldframe.support.kettle import Kettle
from tests.goldframe.support.projects import make_live

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("package")]
ROOT = Path(__file__).parents[2]
CONSOLE = re.compile(r"^```console\n(.*?)^```", re.M | re.S)


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, encoding="utf-8", **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def install(folder, package, constraints=ROOT / "constraints.txt"):
    """Returns the variables of a shell in which the new environment is activated."""
    run(sys.executable, "-m", "venv", "--without-pip", folder)
    pip = [sys.executable, "-m", "pip", "--python", folder / "bin/python", "install"]
    run(*pip, "-q", "--no-compile", "-c", constraints, package)
    kept = {k: v for k, v in os.environ.items() if not k.startswith(("PYTEST_", "PYTHON"))}
    return kept | {"PATH": f"{folder}/bin:{os.defpath}"}


@pytest.fixture(scope="module")
def dist(tmp_path_factory):
    """The wheel is built from the sdist, so it has nothing that the sdist lacks."""
    folder = tmp_path_factory.mktemp("dist")
    run(sys.executable, "-m", "build", "--outdir", folder, ROOT)
    return folder


@pytest.fixture(scope="module")
def from_wheel(dist, tmp_path_factory):
    return install(tmp_path_factory.mktemp("from_wheel"), next(dist.glob("*.whl")))


def names_in_wheel(folder):
    with zipfile.ZipFile(next(folder.glob("*.whl"))) as wheel:
        return set(wheel.namelist())


def test_wheel_has_every_file_of_the_package_and_nothing_built(dist):
    names = names_in_wheel(dist)
    with tarfile.open(next(dist.glob("*.tar.gz"))) as sdist:
        names |= set(sdist.getnames())
    sources = set(run("git", "ls-files", cwd=ROOT / "render").splitlines())
    assert {"goldframe/py.typed", "goldframe/probe/gf_probe.h"} < sources <= names
    assert not [name for name in names if re.search(r"/\.(goldframe|venv)/|__pycache__", name)]


@pytest.mark.wide
def test_wheel_from_git_has_the_package_and_the_same_examples(dist, tmp_path):
    pip = [sys.executable, "-m", "pip", "wheel", "-q", "--no-deps", "--wheel-dir", tmp_path]
    run(*pip, f"git+{ROOT.as_uri()}")
    names = names_in_wheel(tmp_path)
    committed = run("git", "ls-tree", "-r", "--name-only", "HEAD", cwd=ROOT / "render")
    examples = {name for name in names_in_wheel(dist) if name.startswith(f"goldframe/{PACKAGED}/")}
    assert set() < examples < {*committed.splitlines(), *examples} <= names


@pytest.mark.parametrize("example", ["minimal", "jokeri"])
@pytest.mark.wide
def test_example_passes_as_installed(from_wheel, tmp_path, example):
    run("goldframe", "init", "demo", "--example", example, cwd=tmp_path, env=from_wheel)
    there = {"cwd": tmp_path / "demo", "env": from_wheel}
    report = json.loads(run("goldframe", "check", "--json", **there))
    assert report["frames"] == len(list(tmp_path.glob("demo/goldens/*/*/*.png"))) > 10
    assert f"{report['frames'] + 5} passed" in run("pytest", **there)


@pytest.mark.wide
def test_oldest_dependencies_that_are_declared_work(dist, tmp_path):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    extras = project["optional-dependencies"]
    declared = [*project["dependencies"], *extras["preview"], *extras["device"]]
    assert [each for each in declared if not re.fullmatch(r"[\w-]+>=[\d.]+", each)] == []
    floors = tmp_path / "floors.txt"
    floors.write_text("\n".join(declared).replace(">=", "=="))
    shell = install(tmp_path / "venv", f"{next(dist.glob('*.whl'))}[preview,device]", floors)
    kettle = Kettle(tmp_path / "kettle")
    there = {"cwd": kettle.root, "env": shell}
    assert json.loads(run("goldframe", "check", "--json", **there))["ok"]
    assert " passed" in run("pytest", **there)
    kettle.translate("Kochen", "Sieden")
    failed = subprocess.run(["goldframe", "check"], capture_output=True, text=True, **there)
    assert (failed.returncode, failed.stderr) == (1, "")
    assert (kettle / ".goldframe/report.html").exists()
    for command in ("generate", "update", "fit", "check"):
        run("goldframe", command, **there)
    make_live(kettle)
    run("goldframe", "preview", "--out", "page.html", **there)
    run("python", "-c", "import unicorn, watchfiles", **there)


def test_tutorial_prints_what_it_says(from_wheel, tmp_path):
    commands = 0
    for text in CONSOLE.findall((ROOT / "docs/tutorial.md").read_text(encoding="utf-8")):
        for step in re.split(r"^\$ ", text, flags=re.M)[1:]:
            command, *expected = step.splitlines()
            done = subprocess.run(
                command, shell=True, cwd=tmp_path, env=from_wheel, capture_output=True, text=True
            )
            for line in expected:
                pattern = "(?m)^" + ".*".join(map(re.escape, line.split("…"))) + "$"
                assert re.search(pattern, done.stdout), (line, done.stdout, done.stderr)
            assert (done.returncode, done.stderr) == (int("FAILED" in step), "")
            commands += 1
    assert commands > 8
