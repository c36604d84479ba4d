from tests.goldframe.support.kettle import SCREENS

LAST = "if(kettle.is_empty)"


def uncovered(kettle, file=SCREENS):
    findings = kettle.findings("coverage")
    return [(f["line"], f["message"]) for f in findings if f["file"] == file]


def test_example_screens_are_covered(kettle):
    before = kettle.snapshot()
    report = kettle.run("coverage", "--json").json
    assert (report["ok"], report["files"]) == (True, [SCREENS, "src/oled.c"])
    assert report["branches_taken"] == report["branches"] > 30
    assert kettle.changes_since(before) == set()


def test_branch_that_no_golden_takes_is_named_by_line(kettle):
    planted = f"if(kettle.cups > 9)\noled_fill((Box){{99, 30, 2, 2}}, 1);\n{LAST}"
    line = kettle.edit(SCREENS, LAST, planted)
    assert uncovered(kettle) == [
        (line, "no golden takes 1 of its 2 branches"),
        (line + 1, "no golden reaches this line"),
    ]


def test_branch_that_only_a_worst_case_takes_is_not_covered(kettle):
    line = kettle.edit(
        "src/oled.c", "Box box = style.box;", "Box box = style.box; if(*text == '-') box.y++;"
    )
    assert [at for at, _ in uncovered(kettle, "src/oled.c")] == [line]


def test_screen_file_and_inline_widget_that_nothing_calls_are_in_scope(kettle):
    kettle.write(
        "src/dot.inc", "static inline void dot(void) { oled_fill((Box){1, 1, 1, 1}, 1); }\n"
    )
    kettle.write(
        "src/secret.c",
        '#include "oled.h"\n#include "dot.inc"\nvoid secret(void) { GF_LAYER(); dot(); }\n',
    )
    assert {f["file"] for f in kettle.findings("coverage")} == {"src/secret.c", "src/dot.inc"}


def test_file_that_draws_nothing_is_in_scope_only_if_the_config_says_so(kettle):
    kettle.write("src/logic.c", "int half(int n) { return n / 2; }\n")
    assert kettle.findings("coverage") == []
    kettle.append("goldframe.toml", '[coverage]\ninclude = ["src/*.c"]\n')
    assert uncovered(kettle, "src/logic.c") == [(1, "no golden reaches this line")]


def test_missing_gcov_is_no_pass(kettle, monkeypatch):
    monkeypatch.setenv("GCOV", "true")
    assert "listed no line" in kettle.refusal("coverage")
