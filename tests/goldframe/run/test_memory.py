"""Peaks of memory are compared between a run of few failing frames and one of many."""

import subprocess

import pytest

from tests.goldframe.support.kettle import Kettle
from tests.goldframe.support.reviewing import Reviewing, data_of, ids_of

pytestmark = pytest.mark.slow

FEW, MANY = 70, 170
FRAME_KB = 48  # 800x480, of noise, which no compression makes smaller
# Or the peak would depend on which thread freed what, and when.
STEADY_HEAP = {"MALLOC_ARENA_MAX": "1", "MALLOC_MMAP_THRESHOLD_": "32768"}
CONFIG = """[screen]
width = 800
height = 480
layout = "rows"
[c]
sources = ["noise.c"]
headers = ["noise.h"]
"""
NOISE_H = "extern unsigned char pixels[48000];\nvoid draw(unsigned seed, int stray);\n"
NOISE_C = """#include "noise.h"
#include "gf_probe.h"
unsigned char pixels[48000];
void draw(unsigned seed, int stray) {
    for(int at = 0; at < 48000; at++) pixels[at] = (seed = seed * 1664525 + 1013904223) >> 24;
    if(stray) pixels[0] ^= 1;
    if(stray) GF_FILL(900, 0, 1, 1);
}
"""
SCENES = """import os
@scene(each={str(n): n for n in range(int(os.environ["FRAMES"]))})
def noise(app, n):
    app.lib.draw(n, "STRAY" in os.environ)
    return app.lib.pixels
"""
# A child's peak begins at its parent's size, so a small process stands between it and pytest.
PEAK = """import resource, subprocess, sys
status = subprocess.call([sys.executable, "-m", *sys.argv[1:]])
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss, file=sys.stderr)
sys.exit(status)
"""


def noisy_app(folder):
    (folder / "source").mkdir(parents=True)
    app = Kettle(folder / "app", folder / "source")
    for name, text in {"goldframe.toml": CONFIG, "noise.h": NOISE_H, "noise.c": NOISE_C}.items():
        app.write(name, text)
    app.write("peak.py", PEAK)
    app.add_scenes("screen", SCENES)
    return app


def peak_kb(process, status):
    _, said = process.communicate(timeout=300)
    assert process.returncode == status, said
    return int(said.split()[-1])


def peaks_of(app, frames):
    def start(*arguments, **variables):
        return app.start("peak", *arguments, FRAMES=str(frames), **STEADY_HEAP, **variables)

    peaks = {"update": peak_kb(start("goldframe", "update"), 0)}
    for command in ("init -q", "add goldens", "-c user.name=a -c user.email=a@b commit -qm a"):
        subprocess.run(["git", *command.split()], cwd=app.root, check=True)
    peaks["against"] = peak_kb(start("goldframe", "check", "--against", "HEAD", STRAY="1"), 1)
    review = Reviewing(start("goldframe", "review", "--no-open", STRAY="1"))
    fault, *changed = review.load()
    assert (fault["kind"], len(fault["ways"])) == ("offscreen", frames)
    assert review.post("accept", [id_ for group in changed for id_ in ids_of(group)])[0] == 200
    review.post("finish")
    peaks["review"] = peak_kb(review.process, 1)
    return peaks


@pytest.mark.wide
def test_memory_does_not_grow_with_the_failing_frames(tmp_path):
    few, many = (peaks_of(noisy_app(tmp_path / str(n)), n) for n in (FEW, MANY))
    growth = {command: (many[command] - few[command]) / (MANY - FEW) for command in few}
    assert max(growth.values()) < FRAME_KB / 2, growth


def test_large_report_names_every_frame_and_counts_the_pictures_that_it_leaves_out(tmp_path):
    app = noisy_app(tmp_path)
    app.spawn("goldframe", "check", FRAMES="120")
    data = data_of(app.read(".goldframe/report.html"))
    items = [item for group in data["groups"] for [item] in group["ways"]]
    assert len(items) == 120 == len(data["pictures"]) + data["left_out"]
    assert sum("left_out" in item for item in items) == data["left_out"] > 0
    assert len(list((app / ".goldframe/actual").rglob("*.png"))) == 120
