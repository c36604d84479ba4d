"""The generated tables that a project keeps among its own files."""

import shutil

import pytest


def test_tables_need_not_be_generated_before_the_first_run(kettle):
    shutil.rmtree(kettle / "generated")
    assert kettle.kinds() == {"stale"}
    assert kettle.run("generate").status == 0
    assert kettle.findings() == []


def test_outdated_copy_of_a_generated_header_is_refused(kettle):
    shutil.copy(kettle / "generated/gf_strings.h", kettle / "src")
    assert kettle.findings() == []
    kettle.edit("src/gf_strings.h", "STR_HOME_TITLE,", "STR_GONE, STR_HOME_TITLE,")
    assert "src/gf_strings.h: is an outdated copy" in kettle.refusal()


@pytest.mark.parametrize("command", ["update", "generate"])
@pytest.mark.parametrize("name", ["gf_fonts.c", "gf_probe.h"])
def test_users_own_file_with_a_tables_name_is_never_overwritten(kettle, command, name):
    kettle.write(f"generated/{name}", "/* Glyphs, drawn over three winters. */\n")
    kettle.translate("Kochen", "Kuchen")
    before = kettle.snapshot()
    assert f"generated/{name}: was not written by goldframe" in kettle.refusal(command)
    assert kettle.changes_since(before) == set()


def test_table_under_a_licence_header_is_still_ours(kettle):
    table = kettle.read("generated/gf_fonts.c")
    kettle.write("generated/gf_fonts.c", f"/* SPDX-License-Identifier: MIT */\n{table}")
    assert kettle.run("generate").status == 0
    assert kettle.read("generated/gf_fonts.c") == table


def test_users_own_source_beside_the_tables_is_built(kettle):
    kettle.write("generated/gf_math.c", "int gf_add(int a, int b) { return a ^ b; }\n")
    kettle.append("src/kettle.h", "int gf_add(int a, int b);\n")
    kettle.edit("goldframe.toml", '"src/*.c"', '"src/*.c", "generated/*.c"')
    kettle.append("scenes/help.py", "    assert app.lib.gf_add(6, 3) == 5\n")
    assert kettle.findings() == []
