"""One more screen and one more string for the kettle, to give the fit search a hard case."""

from tests.goldframe.support.kettle import PO, POT

INCLUDES = "#include <ctype.h>\n#include <stdio.h>\n#include <string.h>\n#include <time.h>\n"


def add_screen(kettle, body, scene="app.lib.extra()\n    return app.lib.oled_buffer"):
    kettle.add_c("void extra(void)", f"oled_fill((Box){{0, 0, 128, 64}}, 0); {body}", INCLUDES)
    source = f"@scene\ndef one(app):\n    app.lib.oled_language = app.lang_index\n    {scene}"
    kettle.add_scenes("extra", source)


def add_string(kettle, text, placeholders, plural=None):
    """The key is `extra`, and the text is the same in both languages."""
    for file, filled in ((POT, ""), (PO, text)):
        forms = f'msgstr "{filled}"'
        if plural:
            forms = (
                f'msgid_plural "{plural}"\nmsgstr[0] "{filled}"\nmsgstr[1] "{filled and plural}"'
            )
        kettle.append(file, f'\nmsgctxt "extra"\nmsgid "{text}"\n{forms}\n')
    kettle.edit("goldframe.toml", "[placeholders]\n", f"[placeholders]\n{placeholders}\n")


def ranges(**maxima):
    return "\n".join(f"{name} = {{ min = 0, max = {most} }}" for name, most in maxima.items())


def fit(kettle):
    return kettle.run("fit", "--lang", "en", "--json").json


def told(entries):
    return [(e.get("kind") or e["check"], e.get("key"), e.get("text")) for e in entries]
