"""More glyphs for the kettle's font, and a program that asks the generated fonts for theirs."""

import subprocess

from goldframe.build.compiler import find_compiler

FONT = "tiny.bdf"


def glyph(character, *rows):
    """Unless rows are given, its pixels spell its code point, so that no two glyphs are alike."""
    code = ord(character)
    rows = rows or ("F8", *(f"{(code >> shift & 31) << 3:02X}" for shift in (15, 10, 5, 0)))
    head = f"STARTCHAR u{code:04X}\nENCODING {code}\nSWIDTH 500 0\nDWIDTH 6 0\n"
    return f"{head}BBX 5 {len(rows)} 0 0\nBITMAP\n" + "\n".join((*rows, "ENDCHAR\n"))


def add_glyphs(kettle, characters, *rows, font=FONT):
    kettle.edit(font, "ENDFONT", "".join(glyph(c, *rows) for c in characters) + "ENDFONT")


def run_with_fonts(files, folder, program):
    folder.mkdir(exist_ok=True)
    for name, text in (files | {"main.c": program}).items():
        (folder / name).write_text(text, encoding="utf-8")
    flags = ["-std=c99", "-Wall", "-Wextra", "-Werror", "-o", "main", "main.c", "gf_fonts.c"]
    subprocess.run([*find_compiler(folder).command, *flags], cwd=folder, check=True)
    return subprocess.check_output([folder / "main"], text=True).splitlines()
