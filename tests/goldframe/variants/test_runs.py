import os
import shutil
from collections import Counter
from pathlib import Path

import pytest

import goldframe
from goldframe.build.compiler import Compiler
from goldframe.run.watch import Tracker
from tests.goldframe.support.foreign_apps import copy_of
from tests.goldframe.support.kettle import FRAMES, PO, SCREENS
from tests.goldframe.support.reviewing import data_of
from tests.goldframe.support.variants import goldens_of, of_kind


def test_one_check_covers_every_variant_and_names_select(line):
    assert line.run("check").out == f"ok  {2 * FRAMES} frames in en, de for tall, plain\n"
    assert line.run("check", "tall/de/menu").out == "ok  2 frames in de for tall\n"
    out = line.run("check", "--variant", "plain", "--lang", "de", "menu").out
    assert out.endswith("(--variant leaves out tall)\nok  2 frames in de for plain\n")
    assert "no variant 'tiny'; there are tall, plain" in line.refusal("fit", "--variant", "tiny")


def test_fault_that_variants_share_is_told_once(line, monkeypatch):
    line.translate("Tee", "")
    line.translate("Kochen", "Wasser ganz schnell aufkochen")
    line.flip_pixel("tall/en/home/cold", 3, 3)
    monkeypatch.setenv("GITHUB_ACTIONS", "true")
    ran = line.run("check", "--json")
    findings = ran.json["findings"]
    [untranslated], stale = of_kind(findings, "untranslated"), of_kind(findings, "stale")
    assert [each["file"] for each in stale] == ["generated/gf_strings.c", "generated/gf_fonts.c"]
    assert "variant" not in untranslated | stale[0]
    [overflow] = of_kind(findings, "overflow")
    assert (overflow["file"], overflow["variants"]) == (PO, ["tall", "plain"])
    [changed] = [f for f in findings if "/en/" in f.get("frame", "")]
    assert (changed["frame"], changed["variant"]) == ("tall/en/home/cold", "tall")
    assert "title=goldframe overflow in tall%2C plain::" in ran.err
    data = data_of(line.read(".goldframe/report.html"))
    siblings = [(s["variant"], s["state"], "png" in s) for s in data["siblings"]["en/home/cold"]]
    assert siblings == [("tall", "changed", True), ("plain", "as its golden", True)]
    assert {tuple(p.get("screen", data)["size"]) for p in data["pictures"]} == {
        (128, 72),
        (128, 64),
    }


def test_string_is_undrawn_only_if_no_variant_draws_it(line):
    line.edit("scenes/help.py", "@scene", '@scene(variants="plain")')
    findings = line.findings()
    assert {(f["kind"], f["variant"]) for f in findings} == {
        ("orphan", "tall"),
        ("boxes", "tall"),
    }
    assert line.findings("check", "--variant", "plain") == []
    plain = goldens_of(line, "goldens/plain")
    assert line.run("update", "--variant", "tall").status == 0
    assert not (line / "goldens/tall/en/help").exists()
    assert goldens_of(line, "goldens/plain") == plain
    (line / "scenes/help.py").unlink()
    assert [f["key"] for f in of_kind(line.findings("fit"), "undrawn")] == [
        "help.title",
        "help.text",
    ]


def test_scene_reads_its_variant_and_a_mistyped_one_is_refused(line):
    line.add_scenes("extra", "@scene\ndef told(app):\n    raise ValueError(app.variant)")
    said = {f["variant"]: f["message"] for f in line.findings("check", "en/extra")}
    assert said == {"tall": "ValueError: tall", "plain": "ValueError: plain"}
    line.edit("scenes/extra.py", "@scene", '@scene(variants=["plian"])')
    assert (
        "extra.py:2: goldframe.toml has no variant 'plian'; did you mean plain?" in line.refusal()
    )
    assert goldframe.load(line.root).variant == "tall"
    assert goldframe.load(line.root, variant="plain").variant == "plain"
    with pytest.raises(goldframe.CannotRun, match="no variant 'x'"):
        goldframe.load(line.root, variant="x")


def test_pytest_has_tests_for_each_variant(line):
    assert f"{2 * (FRAMES + 4) + 1} passed" in line.pytest().out
    line.flip_pixel("plain/de/menu/row_last", 3, 3)
    line.translate("Tee", "")
    failed = [text.split()[1] for text in line.pytest().out.splitlines() if text[:6] == "FAILED"]
    names = {name.partition("::")[2] for name in failed if "/home/" not in name}
    assert names == {"plain/de/menu/row_last", "plain/de/fit", "tall/de/fit", "rest"}


def test_fit_has_a_row_for_each_variant(line):
    rows = line.run("fit", "--json", "--lang", "de").json["strings"]
    assert [row["variant"] for row in rows if row["key"] == "menu.title"] == ["tall", "plain"]
    report = line.run("fit", "--json", "--pseudo", "200", "--variant", "plain").json
    assert {f["variant"] for f in of_kind(report["findings"], "overflow")} == {"plain"}


def test_no_variant_rewrites_or_evicts_what_another_built(line, monkeypatch):
    runs, call = [], Compiler.call

    def counted(compiler, arguments, **options):
        runs.extend(word for word in arguments if word.endswith(".c"))
        return call(compiler, arguments, **options)

    def compiled():
        runs.clear()
        assert line.findings("check", "en/menu") == []
        return runs

    monkeypatch.setattr(Compiler, "call", counted)
    line.append("goldframe.toml", "c.headers = ['src/oled.h', 'src/kettle.h']\n")
    assert SCREENS not in compiled()
    assert compiled() == []
    for path in (line / ".goldframe/build/cache").iterdir():
        os.utime(path, (0, 0))
    line.append(SCREENS, "int added;\n")
    assert compiled() == [SCREENS, SCREENS]


def test_same_flags_compile_once_and_the_command_runs_once(tmp_path, monkeypatch):
    """Behind a script of the user's own, nothing is trusted from an earlier build."""
    lamp, log, compiler = copy_of("lamp", tmp_path), tmp_path / "runs", tmp_path / "counting-cc"
    compiler.write_text(f'#!/bin/sh\necho "$@" >> {log}\nexec {shutil.which("cc")} "$@"\n')
    compiler.chmod(0o755)
    monkeypatch.setenv("CC", str(compiler))
    lamp.add_scenes("menu", "@scene\ndef top(app): pass")
    lamp.write("en.json", '{"title": "Lamp"}')
    lamp.write("de.json", '{"title": "Lampe"}')
    lamp.write("more/extra.c", "int extra;\n")
    lamp.append(
        "goldframe.toml",
        f"""[catalog]
files = "*.json"
command = "echo made >> {log}"
[variants.a]
[variants.b]
c.sources = ["...", "more/extra.c"]
[variants.c]
c.defines = ["C"]
""",
    )
    assert lamp.run("check", "--json").json["frames"] == 6
    runs = [run.split() for run in log.read_text().splitlines()]
    compiled = Counter(Path(run[run.index("-c") + 1]).name for run in runs if "-c" in run)
    assert [compiled[name] for name in ("probe.c", "extra.c", "keys.c")] == [1, 1, 2]
    assert runs.count(["made"]) == 1


def test_fault_of_one_variant_is_not_gone_or_idle_because_another_lacks_it(line):
    def warnings(*options):
        return line.run("fit", "--json", "--lang", "de", *options).json["warnings"]

    line.add_scenes(
        "odd",
        """
@scene(variants="plain")
def low(app):
    app.lib.oled_literal({"x": 4, "y": 60, "w": 60, "h": 7}, b"-")
    return app.lib.oled_buffer
""",
    )
    assert {(f["kind"], f["variant"]) for f in line.findings("fit")} == {("offscreen", "plain")}
    assert line.run("known").status == 0
    assert warnings() == warnings("--variant", "tall") == []
    line.append("goldframe.toml", f'[[exempt]]\nat = "{SCREENS}:1"\nreason = "None."\n')
    line.edit("scenes/odd.py", '"y": 60', '"y": 6')
    assert line.run("fit", "--json", "--variant", "plain").json["warnings"] == []
    assert {each["kind"] for each in line.run("fit", "--json").json["warnings"]} == {
        "known",
        "exempt",
    }


def test_watching_notices_a_file_that_only_a_later_variant_has(line):
    line.write("more/extra.c", '#include "deep/extra.h"\n')
    line.write("more/deep/extra.h", "")
    line.append("goldframe.toml", 'c.sources = ["...", "more/extra.c"]\n')
    tracker = Tracker(line.root)
    with tracker.following():
        assert line.findings("check", "en/menu") == []
    assert not tracker.has_changed()
    line.write("more/deep/extra.h", "int extra;\n")
    assert tracker.has_changed()


def test_check_of_a_variant_in_which_no_scene_runs_does_not_pass(line):
    for module in (line / "scenes").glob("*.py"):
        module.unlink()
    line.add_scenes("extra", '@scene(variants="plain")\ndef told(app): pass')
    shutil.rmtree(line / "goldens/tall")
    assert "no scene runs in the variant tall" in line.refusal("check", "--variant", "tall")
