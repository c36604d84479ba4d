"""The tables that today's PO and BDF files give: one set for the device, one for goldframe."""

from __future__ import annotations

import pickle
from typing import NamedTuple

from goldframe import probe
from goldframe.config.model import Config
from goldframe.digests import digest_of, own_version
from goldframe.files import write_atomically
from goldframe.findings import Finding
from goldframe.tables.inputs import Inputs, StandIn, read_inputs
from goldframe.tables.model import StringSet


class Tables(NamedTuple):
    strings: StringSet | None
    device: dict[str, str]  # by file name; without drafts, and only the glyphs in use
    host: dict[str, str]
    characters: frozenset[str] | None  # those that the device's fonts keep, if they are cut down
    languages: tuple[str, ...]
    font_warnings: tuple[Finding, ...] = ()


def load_tables(config: Config, stand_in: StandIn | None = None) -> Tables:
    inputs = read_inputs(config, stand_in)
    settings = repr((config.strings, config.fonts, config.languages))
    key = digest_of(own_version(), settings, inputs.digest).encode()
    cache = config.work / "build" / "tables.pickle"
    try:
        saved = cache.read_bytes()
        if saved.startswith(key):
            tables: Tables = pickle.loads(saved[len(key) :])
            return tables
    except (OSError, EOFError, pickle.UnpicklingError):
        pass
    tables = _make_tables(config, inputs)
    write_atomically(cache, key + pickle.dumps(tables))
    return tables


def _make_tables(config: Config, inputs: Inputs) -> Tables:
    # Imported here, since a run that finds the tables in the cache needs none of them.
    from goldframe.tables import emit
    from goldframe.tables.bdf import parse_bdf
    from goldframe.tables.lettering import check_glyphs, spell_strings
    from goldframe.tables.letters import is_turkic
    from goldframe.tables.repertoire import repertoire_of
    from goldframe.tables.strings import read_strings

    device = {"gf_probe.h": (probe.FOLDER / "gf_probe.h").read_text(encoding="utf-8")}
    host = dict(device)
    strings = used = None
    languages = config.languages or ("en",)  # an app without strings still draws in some language
    drafted: frozenset[str] = frozenset()
    fonts = [repertoire_of(f, parse_bdf(inputs.data[f.file], f.file)) for f in config.fonts]
    if config.strings:
        strings = spell_strings(read_strings(config.strings, inputs), fonts)
        languages = tuple(catalog.lang for catalog in strings.catalogs)
        shipped = [catalog for catalog in strings.catalogs if not catalog.draft]
        unpacked = emit.longest_text(strings, shipped) if config.strings.pack else 0
        device |= emit.emit_strings(strings, shipped, unpacked, packed=config.strings.pack)
        host |= emit.emit_strings(strings, strings.catalogs, unpacked)
        used = emit.characters_in(shipped)
        drafted = emit.characters_in(catalog for catalog in strings.catalogs if catalog.draft)
    else:
        dotless = "ı" if any(map(is_turkic, languages)) else ""
        fonts = [font.without_aliases(but=font.font.keep + dotless) for font in fonts]
    warnings = {
        each: None for font in fonts for each in check_glyphs(font, used and used | drafted)
    }
    if fonts:
        device |= emit.emit_device_fonts(fonts, used)
        host |= emit.emit_host_fonts(fonts, used, drafted)
    kept = used.union(*(font.keep for font in config.fonts)) if used and config.fonts else None
    return Tables(strings, device, host, kept, languages, tuple(warnings))
