"""The fit search against the plain truth, on random apps, fonts and catalogs."""

import re
from collections import Counter

import pytest

from tests.goldframe.support.easel import KINDS, SHEETS, Easel
from tests.marks import WIDE

# In a group, a seed's tests go to one process of xdist, which makes its suite once.
SEEDS = [1] + [
    pytest.param(seed, marks=[*WIDE, pytest.mark.xdist_group(f"easel{seed}")])
    for seed in range(2, 8)
]
CASES = 60


@pytest.fixture(scope="module")
def shared(tmp_path_factory):
    return tmp_path_factory.mktemp("shared")


@pytest.fixture(scope="module", params=SEEDS)
def checked(request, tmp_path_factory, shared):
    easel = Easel(tmp_path_factory.mktemp("easel"), request.param, CASES, shared)
    return easel, easel.suite.run("check", "--json").json


def case_of(entry):
    return re.match(r"(\w+)/sheet/of_(c\d+)_", entry["frame"]).groups()


def of_strings(entries):
    return [entry for entry in entries if entry.get("kind", entry.get("check")) in KINDS]


def test_verdict_is_that_of_drawing_every_value(checked):
    easel, report = checked
    found = {case: set() for case in easel.truth}
    for finding in of_strings(report["findings"]):
        found[case_of(finding)].add(finding["kind"])
    doubted = {(case_of(e), e["check"]) for e in report["not_checked"] if "frame" in e}
    wrong = {}
    for case, truth in easel.truth.items():
        # An overflow is not blamed again for what it runs into.
        ignored = {"collision"} if "overflow" in truth else set()
        excused = {kind for kind in truth if (case, kind) in doubted}
        if (found[case] | excused) - ignored != truth - ignored:
            wrong[case] = found[case], truth
    assert wrong == {}

    alone = Counter(" ".join(sorted(truth)) for truth in easel.truth.values())
    assert all(alone[verdict] for verdict in ("", "overflow", "collision"))
    assert len({case for case, _ in doubted}) < len(easel.truth) / 5


@pytest.mark.parametrize("sheet", range(SHEETS))
def test_check_of_a_pattern_reports_what_the_full_check_does(checked, sheet):
    easel, report = checked
    partial = easel.suite.run("check", f"*/sheet/*_s{sheet}", "--json").json

    def faults(entries):
        return {(e.get("kind") or e["check"], e["lang"], e.get("key")) for e in of_strings(entries)}

    def by_frame(entries):
        return {
            (*faults([entry]), frame)
            for entry in of_strings(entries)
            for frame in (entry["frame"], *entry.get("also_in", ()))
            if frame.endswith(f"_s{sheet}")
        }

    assert faults(partial["findings"]) <= faults(report["findings"])
    assert by_frame(partial["findings"]) == by_frame(report["findings"]) != set()
    doubts = [[e for e in each["not_checked"] if "frame" in e] for each in (partial, report)]
    assert by_frame(doubts[0]) == by_frame(doubts[1])
