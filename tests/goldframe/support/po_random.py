"""Random PO files for the kettle, most of them nearly right, and what msgfmt makes of them."""

import random
import re
import struct
import subprocess

from goldframe.config.read import find_config
from goldframe.strings.keyed_po import read_messages
from goldframe.strings.po import parse_po
from tests.goldframe.support.kettle import EXAMPLE, POT

ALL = read_messages(parse_po((EXAMPLE / POT).read_bytes(), POT), find_config(EXAMPLE).strings)
MESSAGES = {message.key: message for message in ALL if not message.bare}

_RULES = [
    (2, "(n != 1)"),
    (1, "0"),
    (3, "n%10==1 && n%100!=11 ? 0 : n%10>=2 && n%10<=4 ? 1 : 2"),
    (4, "n == 1 ? 0 : n < 5 ? 1 : n % 1 == 0 ? 2 : 3"),
    (3, "n < 2 ? 0 : n % 1000000 == 0 ? 1 : 2"),
]
_ODD_FIELDS = [
    *(f"Plural-Forms: nplurals=%d; plural=%s{tail}" for tail in ("", ";;", ";\\\\n", "; x", "\\r")),
    *("Plural-Forms: nplurals = %d; plural = %s;", "X: nplurals= %d, plural=%s", "X: %d %s"),
    *("plural-forms: nplurals=%d\\nplural=%s", "Plural-Forms: nplurals=%d; plural=n+%s;"),
    "Plural-Forms: nplurals=INTEGER; plural=EXPRESSION; %d %s",
]
_ODD_TEXTS = [
    *("\\n", "\\t", '\\"', "\\\\", "\\101", "\\x41 ", "\\x141 ", "\\0", "\\4", "\\q", "\\\n", "\r"),
    *("{cups}", "{x}", "{", "}", "{{", "{cups:>3}", "ü", "#~", " ", '" "', '"\n"', "%", "%%", "%d"),
]
_DIRECTIVES = [
    *("%d", "%i", "%u", "%s", "%ld", "%lld", "%5.2f", "%*d", "%%", "%c", "%1$d", "%2$s", "%1$s"),
    *(
        "%<PRIu8>",
        "%(a)s",
        "%(a)d",
        "%(b)s",
        "%.0s",
        "%r",
        "%",
        "{a}",
        "{a:3}",
        "{0}",
        "{a.b}",
        "{",
    ),
]
_ODD_LINES = [
    *("# Note", "#", "#~", "#: a.c:1", "#, fuzzy", "#! fuzzy", "#, range: 1..9", "# C:\\ ", "\xa0"),
    *('#| msgid "Old"', '#| msgctxt "k"', '#~| msgid "Old"', "#| Note", "#~ Note", '#~ "x"', '"x"'),
    *("# a\\\nb", "# a\rb", "# Andr\udce9", "#, no-python-brace-format", 'msgstr[2] "x"', "\\"),
]


def random_po(seed):
    rng = random.Random(seed)
    oddness = rng.choice((0.01, 0.03, 0.1))

    def usually(usual, odd, times=1):
        return rng.choice(odd) if rng.random() < oddness * times else usual

    def entry(key, source, flags):
        count = max(1, forms + usually(0, (-1, 1), 2)) if source[1:] else 1
        texts = [usually(source[-1], ("", "{drink}"), 2) for _ in range(count)]
        if key == "format":
            texts = [usually(text, (directives(),), 10) for text in texts]
        texts = [usually("", _ODD_TEXTS) + text + usually("", _ODD_TEXTS) for text in texts]
        names = [f"msgstr[{n}]" if source[1:] else "msgstr" for n in range(count)]
        names = [usually(name, (name.replace("[", " [ 0"), f"{name}\n")) for name in names]
        pairs = [("msgctxt", key), *zip(("msgid", "msgid_plural"), source, strict=False)]
        text = "\n".join(
            f'{name} "{text}"' for name, text in (*pairs, *zip(names, texts, strict=True))
        )
        mark = usually("", ("#~ ", "#~"), 4)
        comment = usually(None, _ODD_LINES, 3)
        if comment and comment[:2] in ("#,", "#!"):  # msgfmt 0.21 heeds the last such line alone
            comment, flags = f"{comment}, {flags}", ""
        lines = [flags and f"#, {flags}", comment, mark + text.replace("\n", f"\n{mark}")]
        return "\n".join(filter(None, lines))

    def directives():
        return " ".join(rng.choices(_DIRECTIVES, k=rng.choice((1, 1, 2))))

    forms, expression = rng.choice(_RULES)
    charset = usually("UTF-8", ("ISO-8859-1", "CP1250", "utf-8"), 4)
    field = usually("Plural-Forms: nplurals=%d; plural=%s;", _ODD_FIELDS, 4) % (forms, expression)
    wrap = usually("", ('"\n"',), 2)
    header = f'msgid ""\nmsgstr ""\n"Content-Type: text/plain; char{wrap}set={charset}\\n"'
    entries = [usually(f'{header}\n"{field}\\n"', ("", 'msgid ""\nmsgstr ""'))]
    for message in (MESSAGES["home.brewing"], *rng.choices(list(MESSAGES.values()), k=2)):
        source = [text.replace("\n", "\\n") for text in message.source]
        entries.append(entry(message.key, source, "python-brace-format" if message.values else ""))
    flag = rng.choice(("c-format", "python-format", "python-brace-format"))
    entries.append(entry("format", [directives()] * rng.choice((1, 2)), flag))
    text = usually("\n\n", ("\n",), 4).join(entries) + usually("\n", ("", "\n#~ x", "\n#, fuzzy\n"))
    return text.replace("\n", usually("\n", ("\r\n",), 3)).encode(charset, "surrogateescape")


def compiled(data):
    """The catalog that `msgfmt --check` makes, as {original: translation} in bytes, or None."""
    done = subprocess.run(["msgfmt", "--check", "-o", "-", "-"], input=data, capture_output=True)
    if done.returncode:
        return None
    mo = done.stdout
    count, originals, translations = struct.unpack_from("=3I", mo, 8)

    def strings(table):
        places = struct.iter_unpack("=2I", mo[table : table + 8 * count])
        return [mo[start : start + length] for length, start in places]

    return dict(zip(strings(originals), strings(translations), strict=True))


def as_compiled(po):
    """What goldframe read, in that form."""
    return {
        (("" if e.key is None else f"{e.key}\4") + "\0".join(e.source)).encode(po.encoding): (
            "\0".join(e.forms).encode(po.encoding)
        )
        for e in po.entries
        if e.forms[0] and "fuzzy" not in e.flags
    }


def without_macros(catalog):
    """Nor the header. msgfmt keeps strings with <PRIu8> or %I in a table apart."""
    return {
        key: text for key, text in catalog.items() if key and not re.search(b"<PRI|%I", key + text)
    }
