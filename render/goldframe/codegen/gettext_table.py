"""Turns a gettext [catalog] into the C that answers an app's calls of gettext()."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from goldframe.catalog.model import AppCatalog, State
from goldframe.codegen.emit import render_template
from goldframe.strings.plural import ENGLISH, PluralRule


class _Language(NamedTuple):
    rows: list[tuple[bytes, ...]]
    plural: PluralRule


def emit_gettext(catalog: AppCatalog) -> str:
    languages = []
    for lang in catalog.languages:
        plural = catalog.plurals.get(lang, ENGLISH)
        languages.append(_Language(sorted(_rows(catalog, lang, plural)), plural))
    return render_template("gf_gettext.c", {"languages": languages})


def _rows(catalog: AppCatalog, lang: str, plural: PluralRule) -> Iterator[tuple[bytes, ...]]:
    """As msgfmt does, it leaves out what is fuzzy."""
    for entry in catalog.entries.values():
        own = entry.wordings[lang]
        if own.state is State.TRANSLATED and own.forms != entry.msgid:
            msgid = (
                entry.msgid[0] if entry.context is None else f"{entry.context}\4{entry.msgid[0]}"
            )
            domain = entry.key[: -len(msgid)].removesuffix(":")
            forms = "\0".join(own.forms) + "\0" * (plural.forms - len(own.forms))
            yield msgid.encode(), domain.encode(), forms.encode()
