"""The goldens see all of Jokeri's drawing code, and playing finds nothing that they miss."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.goldframe.support.projects import copy_jokeri
from tools import mutants

ROOT = Path(__file__).parents[2]
SANITIZERS = {"CFLAGS": "-g -fsanitize=address,undefined"}


def goldframe(*arguments, cwd=ROOT, **variables):
    command = [sys.executable, "-m", "goldframe", *arguments, "--json"]
    done = subprocess.run(command, cwd=cwd, env=os.environ | variables, capture_output=True)
    assert done.returncode < 2, done.stderr.decode()
    return json.loads(done.stdout)


@pytest.fixture
def copy(tmp_path):
    return copy_jokeri(tmp_path).root


def test_goldens_take_every_branch_of_the_drawing_code():
    report = goldframe("coverage")
    assert report["findings"] == []
    drawing = {str(p.relative_to(ROOT)) for p in ROOT.glob("fap/ui/screens/*.c")}
    assert drawing < set(report["files"])


def test_short_exploration_is_clean():
    report = goldframe("explore", "--games", "10")
    assert report["findings"] == []
    assert report["distinct"] > 1000


@pytest.mark.slow
@pytest.mark.wide
def test_long_exploration_is_clean():
    assert goldframe("explore", "--games", "200", "--seed", "2")["findings"] == []


@pytest.mark.slow
@pytest.mark.wide
def test_scenes_and_exploration_are_clean_under_sanitizers(copy):
    assert goldframe("check", cwd=copy, **SANITIZERS)["findings"] == []
    assert goldframe("explore", "--games", "20", cwd=copy, **SANITIZERS)["findings"] == []


@pytest.mark.slow
@pytest.mark.wide
def test_fault_that_no_golden_shows_is_found_by_playing_and_pasted_as_a_scene(copy):
    screen = copy / "fap/ui/screens/table.c"
    source = screen.read_text(encoding="utf-8").rstrip().removesuffix("}")
    rare = "app->session.game.deal_index == 17 && app->session.game.deal.bids[SEAT_WEST] == 0"
    screen.write_text(f"{source} if({rare}) frame_fill(frame, (Box){{64, 0, 1, 1}}, 1); }}")
    assert goldframe("check", cwd=copy)["findings"] == []
    [finding] = goldframe("explore", "--lang", "en", "--games", "300", cwd=copy)["findings"]
    assert finding["kind"] == "offscreen"
    assert len(finding["scene"].splitlines()) < 20
    scenes = f"from goldframe import scene\n{finding['scene']}"
    (copy / "tests/scenes/found.py").write_text(scenes, encoding="utf-8")
    assert "offscreen" in {f["kind"] for f in goldframe("check", "found", cwd=copy)["findings"]}


def test_mutants_are_small_changes_to_code_alone():
    source = '#include "a-1.h"\nvoid f(P* p) { // 1 < 2\n    if(p->x <= 0x10) g("3+", p->y - 1);\n}'
    changed = {
        m.applied_to(source).split("\n")[2].strip() for m in mutants.mutants_of("f.c", source)
    }
    assert changed == {
        'if(p->x > 0x10) g("3+", p->y - 1);',
        'if(p->x <= (17)) g("3+", p->y - 1);',
        'if(p->x <= (15)) g("3+", p->y - 1);',
        'if(p->x <= 0x10) g("3+", p->y + 1);',
        'if(p->x <= 0x10) g("3+", p->y - (2));',
        'if(p->x <= 0x10) g("3+", p->y - (0));',
        "if(p->x <= 0x10) (void)0;",
    }


@pytest.mark.slow
@pytest.mark.wide
def test_mutation_tool_counts_what_check_kills():
    command = [sys.executable, "tools/mutate.py", "fap/ui/screens/menu.c", "--mutants", "3"]
    done = subprocess.run([*command, "--jobs", "1", "--json"], cwd=ROOT, capture_output=True)
    report = json.loads(done.stdout)
    assert (report["mutants"], report["killed"], report["survivors"]) == (3, 3, [])
