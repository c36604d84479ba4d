"""tools/arena.py: its command line, its arithmetic, and the ladder that it measures."""

import json
import os
import pty
import subprocess
import sys

import pytest
from click.testing import CliRunner

from tools import arena


@pytest.fixture(scope="module")
def library(tmp_path_factory):
    path = tmp_path_factory.mktemp("arena") / "arena.so"
    arena.compile_table(path)
    return path


@pytest.fixture
def run(library, monkeypatch):
    """The command, with one build for all the tests."""
    monkeypatch.setattr(arena, "compile_table", lambda path: path.symlink_to(library))
    return lambda line: CliRunner().invoke(arena.main, line, catch_exceptions=False)


def measure(run, line: str) -> dict:
    return json.loads(run(f"{line} --json").stdout)


def test_json_is_all_that_a_pipe_gets(run):
    result = run("normal random --sets 5 --seed 9 --json")
    record = json.loads(result.stdout)
    assert (result.exit_code, result.stderr) == (0, "")
    assert (record["bot"], record["field"], record["sets"]) == ("normal", "random", 5)
    assert 0 < record["low"] < record["margin"] < record["high"]
    assert 0 < record["khishti_rate"] < record["exact_rate"] < record["win_rate"] <= 1
    assert record["mean_score"] > 0


def test_the_luck_of_the_cards_cancels_between_equals(run):
    record = measure(run, "normal normal --sets 5")
    assert [record[name] for name in ("margin", "low", "high", "win_rate")] == [0, 0, 0, 0.25]


def test_the_seed_and_the_rules_decide_the_games(run):
    lines = ["", "", "--seed 2", "--rules traditional", "--rules 38-card"]
    scores = [measure(run, f"easy normal --sets 5 {line}")["mean_score"] for line in lines]
    assert scores[0] == scores[1]
    assert len(set(scores)) == 4


def test_the_table_shows_the_figures_of_the_json(run):
    record = measure(run, "easy normal --sets 5")
    row = run("easy normal --sets 5").stdout.strip().splitlines()[-1]
    cells = [cell.strip() for cell in row.strip("| ").split("|")]
    assert cells[:3] == ["easy", "normal", f"{record['margin']:+.0f}"]
    assert cells[-1] == f"{record['win_rate']:.1%}"


def test_the_interval_is_students():
    assert arena.half_interval([1, 2, 3, 4, 5]) == pytest.approx(1.963, abs=0.005)


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("", "give either BOT and FIELD, or --ladder"),
        ("hard", "give either BOT and FIELD, or --ladder"),
        ("hard easy --ladder", "give either BOT and FIELD, or --ladder"),
        ("hard expert", "'expert' is not one of"),
        ("hard easy --sets 1", "--sets"),
        ("hard easy --seed x", "--seed"),
        ("hard easy --rules poker", "'38-card'"),
    ],
)
def test_a_wrong_command_line_is_explained(line, complaint):
    result = CliRunner().invoke(arena.main, line)
    assert (result.exit_code, result.stdout) == (2, "")
    assert complaint in result.stderr


@pytest.mark.parametrize(
    ("compiler", "complaint"),
    [("no-such-cc", "install gcc"), ("'cc", "CC cannot be read"), ("false", "do not compile")],
)
def test_a_compiler_that_fails_is_explained(compiler, complaint):
    result = CliRunner().invoke(arena.main, "easy easy", env={"CC": compiler})
    assert result.exit_code == 2
    assert complaint in result.stderr


@pytest.mark.parametrize("rules", arena.RULES)
def test_normal_is_far_above_random_and_easy_in_between(run, rules):
    assert measure(run, f"easy random --sets 10 --rules {rules}")["low"] > 1000
    assert measure(run, f"easy normal --sets 30 --rules {rules}")["high"] < 0


def test_normal_and_easy_meet_their_targets(run):
    normal = measure(run, "normal normal --sets 50")
    assert normal["mean_score"] >= 1500
    assert normal["exact_rate"] >= 0.58
    assert -400 <= measure(run, "easy normal --sets 100")["margin"] <= -150


@pytest.mark.slow
@pytest.mark.wide
def test_hard_is_400_points_above_normal(run):
    assert measure(run, "hard normal --sets 50")["low"] >= 400


def test_the_ladder_has_every_pairing(run, monkeypatch):
    monkeypatch.delitem(arena.PLAYERS, "hard")  # its games would be nearly all of the time
    ladder = measure(run, "--ladder --sets 2")["ladder"]
    pairings = [(record["bot"], record["field"]) for record in ladder]
    assert pairings == [(bot, field) for bot in arena.PLAYERS for field in arena.PLAYERS]


@pytest.mark.slow
def test_a_terminal_is_shown_progress():
    screen, terminal = pty.openpty()
    command = [sys.executable, arena.__file__, "easy", "normal", "--sets", "2", "--json"]
    output = subprocess.check_output(command, stderr=terminal, env=os.environ | {"TERM": "xterm"})
    os.close(terminal)
    with os.fdopen(screen, "rb", buffering=0) as shown:
        assert b"easy against normal" in shown.read(4096)
    assert json.loads(output)["sets"] == 2
