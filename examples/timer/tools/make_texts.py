"""Writes src/texts.c from the files in i18n/. A text that is not translated stays English."""

import json
from pathlib import Path

LANGUAGES = ("en", "de")  # in the order of src/texts.h
SOURCE = """\
/* Written by tools/make_texts.py. The German is model-translated. */
#include "texts.h"

int language;

static const char* const texts[TEXT_COUNT][LANGUAGE_COUNT] = {
%s};

const char* text(Text which) {
    return texts[which][language];
}
"""

files = [json.loads(Path(f"i18n/{code}.json").read_bytes()) for code in LANGUAGES]
rows = ""
for key, english in files[0].items():
    texts = (json.dumps(file.get(key) or english, ensure_ascii=False) for file in files)
    rows += f"    [TEXT_{key.upper()}] = {{{', '.join(texts)}}},\n"
Path("src/texts.c").write_text(SOURCE % rows, encoding="utf-8")
