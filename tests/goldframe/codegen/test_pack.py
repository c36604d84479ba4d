"""With strings.pack, the device's tables are smaller and say the same."""

import subprocess
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from goldframe.build.compiler import find_compiler
from goldframe.codegen.cache import load_tables
from goldframe.codegen.pack import pack
from goldframe.config.read import find_config
from tests.goldframe.support.kettle import PO

ROOT = Path(__file__).parents[3]
PROGRAM = Path(__file__).with_name("print_strings.c")


def unpack(data, pairs):
    return b"".join(unpack(pairs[byte], pairs) if byte in pairs else bytes([byte]) for byte in data)


def printed(tables, folder):
    folder.mkdir()
    for name, text in tables.items():
        (folder / name).write_text(text, encoding="utf-8")
    compiler = find_compiler(folder).command
    flags = ["-std=c99", "-Wall", "-Wextra", "-Werror", f"-I{folder}", "-o", folder / "print"]
    subprocess.run([*compiler, *flags, PROGRAM, folder / "gf_strings.c"], check=True)
    return subprocess.check_output([folder / "print"]).split(b"\0")


def packed_and_plain(root, folder):
    tables = load_tables(find_config(root))
    assert "pairs" in tables.device["gf_strings.c"]
    assert "pairs" not in tables.host["gf_strings.c"]
    return printed(tables.device, folder / "device"), printed(tables.host, folder / "host")


@pytest.fixture
def packing(kettle):
    kettle.edit("goldframe.toml", "[strings]\n", "[strings]\npack = true\n")
    return kettle


@given(st.dictionaries(st.text(max_size=2), st.binary() | st.text("ab\0ჯ").map(str.encode)))
def test_any_bytes_unpack_to_themselves(texts):
    packed = pack(texts)
    assert {key: unpack(data, packed.pairs) for key, data in packed.texts.items()} == texts
    assert all(all(pair) for pair in packed.pairs.values())


def test_plural_forms_and_an_untranslated_string_read_the_same(packing, tmp_path):
    packing.edit(PO, 'msgctxt "menu.item.', '#, fuzzy\nmsgctxt "menu.item.')
    packed, plain = packed_and_plain(packing.root, tmp_path)
    assert packed == plain
    assert {b"1 Tasse", b"2 Tassen"} <= {b" ".join(text.split()[:2]) for text in packed}


def test_jokeris_strings_read_the_same_in_every_language(tmp_path):
    packed, plain = packed_and_plain(ROOT, tmp_path)
    assert packed == plain
    assert len(set(packed)) > 250


def test_a_buffer_too_small_to_unpack_a_string_into_is_a_finding(packing):
    assert packing.run("generate").status == 0
    assert "bytes" in " ".join(finding["message"] for finding in packing.findings())
    packing.edit("src/oled.c", "char buffer[64]", "char buffer[GF_UNPACKED_BYTES]")
    assert packing.findings() == []
