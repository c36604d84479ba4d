"""Tells from their names which language each file of a [catalog] is in.

A name with its language taken out is a *form*, such as `i18n/strings_{}.json`. The languages that
the config names reveal the forms, and the forms then reveal the languages of the other files.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from goldframe.config.model import CatalogFile

_CODE = r"[a-z]{2,3}(?:[_-][a-z0-9]{2,4}){0,2}(?:@[a-z]+)?"


class _Form(NamedTuple):
    before: str
    after: str

    def code_in(self, name: str) -> str:
        code = name.removeprefix(self.before).removesuffix(self.after)
        fits = f"{self.before}{code}{self.after}" == name
        return code if fits and re.fullmatch(_CODE, code, re.I) else ""


def same_code(code: str) -> str:
    """Equal for pt-BR, pt_br and PT_BR."""
    return code.lower().replace("-", "_")


def is_template(name: str) -> bool:
    return name.lower().endswith(".pot")


def sort_by_language(names: Sequence[str], languages: Sequence[str]) -> list[CatalogFile]:
    """A template is in the first language. A file of none of them has the language ""."""
    spelt = (re.escape(same_code(lang)).replace("_", "[_-]") for lang in languages)
    found = _codes(names, "|".join(sorted(spelt, key=len, reverse=True)))
    codes = {same_code(code) for code, _ in found.values()}
    meant = {same_code(lang): lang for lang in languages}
    for lang in languages:  # de_DE.po serves de, unless de has another file
        regional = [code for code in codes - meant.keys() if code.startswith(f"{same_code(lang)}_")]
        if same_code(lang) not in codes and len(regional) == 1:
            meant[regional[0]] = lang
    return [
        CatalogFile(name, languages[0], _stem(name))
        if is_template(name)
        else CatalogFile(name, meant.get(same_code(found[name][0]), ""), found[name][1])
        for name in names
    ]


def languages_in(names: Sequence[str]) -> list[str]:
    """For a config that names none: English, and then the others in alphabetical order."""
    found = _codes(names, "en")
    if not any(code for code, _ in found.values()):
        found = _codes(names, "[a-z]{2}(?:[_-](?-i:[A-Z]{2}|[A-Z][a-z]{3}))?")
    codes = sorted({_as_in_gettext(code) for code, _ in found.values() if code})
    english = next((code for code in codes if code.partition("_")[0] == "en"), "en")
    is_gettext = all(name.lower().endswith((".po", ".pot")) for name in names)
    source = "en" if is_gettext else english  # en_GB.po is a translation of the msgids
    return list(dict.fromkeys([source, *codes]))


def _codes(names: Sequence[str], known: str) -> dict[str, tuple[str, str]]:
    """Each file's code as its name spells it, and what the name says besides."""
    own = [name for name in names if not is_template(name)]
    forms = sorted({*_forms(own, known)}, key=lambda form: (len(form.before + form.after), form))

    def read(name: str) -> tuple[str, str]:
        form = next((form for form in forms if form.code_in(name)), None)
        return (form.code_in(name), _stem(form.before + form.after)) if form else ("", "")

    return {name: read(name) for name in own}


def _forms(names: Iterable[str], known: str) -> Iterable[_Form]:
    """The last code in a name counts, so the file's own name outranks its folder's."""
    for name in names:
        stem = name.rpartition(".")[0]
        if found := [*re.finditer(rf"(?<![a-z0-9])(?:{known})(?![a-z0-9])", stem, re.I)]:
            yield _Form(name[: found[-1].start()], name[found[-1].end() :])


def _stem(name: str) -> str:
    return name.rpartition("/")[2].rpartition(".")[0].strip("_-. ")


def _as_in_gettext(code: str) -> str:
    locale, at, variant = same_code(code).partition("@")
    language, *parts = locale.split("_")
    cased = (part.capitalize() if len(part) == 4 else part.upper() for part in parts)
    return "_".join((language, *cased)) + at + variant
