"""Long runs of rules_soak.c, which says on standard error what it found broken."""

import json
import subprocess

import pytest

from tests.jokeri.rules_model import FLIPPER, RULE_SETS, THIRTY_EIGHT
from tests.jokeri.rules_programs import compile_program

pytestmark = [
    pytest.mark.slow,
    pytest.mark.xdist_group("soak"),
    pytest.mark.parametrize("rules", RULE_SETS),
]


@pytest.fixture(scope="module")
def fast(tmp_path_factory):
    return compile_program("rules_soak.c", tmp_path_factory.mktemp("fast"), "-flto")


@pytest.fixture(scope="module")
def sanitized(tmp_path_factory):
    flags = ["-O1", "-fsanitize=address,undefined", "-fno-sanitize-recover=all"]
    return compile_program("rules_soak.c", tmp_path_factory.mktemp("sanitized"), *flags)


def soak(program, rules: str, games: int, corruptions: int = 0) -> dict[str, int]:
    command = [program, *map(str, (RULE_SETS.index(rules), games, corruptions))]
    return json.loads(subprocess.check_output(command, env={"ASAN_OPTIONS": "detect_leaks=0"}))


@pytest.mark.wide
def test_ten_thousand_games_break_no_invariant(fast, rules):
    counts = soak(fast, rules, games=10_000)
    assert counts["games"] == 10_000
    assert (counts["premiums"] > 0) == (rules != FLIPPER)
    assert (counts["strikes"] > 0) == (rules == THIRTY_EIGHT)


@pytest.mark.wide
def test_a_damaged_game_is_refused_or_plays_on_soundly(sanitized, rules):
    counts = soak(sanitized, rules, games=4, corruptions=10)
    assert counts["refused"] > 20_000
    assert counts["accepted"] > 0
