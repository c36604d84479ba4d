"""Makes the tables from the PO and BDF files."""

from __future__ import annotations

from goldframe import probe
from goldframe.catalog.read import read_catalog
from goldframe.codegen import emit
from goldframe.codegen.bdf import parse_bdf
from goldframe.codegen.gettext_table import emit_gettext
from goldframe.codegen.lettering import check_glyphs, spell_strings
from goldframe.codegen.repertoire import repertoire_of
from goldframe.codegen.tables import Tables
from goldframe.config.model import Config
from goldframe.strings.inputs import Inputs
from goldframe.strings.keyed_po import read_strings
from goldframe.strings.scripts import is_turkic


def make_tables(config: Config, inputs: Inputs) -> Tables:
    device = {"gf_probe.h": (probe.FOLDER / "gf_probe.h").read_text(encoding="utf-8")}
    host = dict(device)
    strings = used = None
    languages = config.languages or ("en",)  # an app without strings still draws in some language
    drafted: frozenset[str] = frozenset()
    fonts = [repertoire_of(f, parse_bdf(inputs.data[f.file], f.file)) for f in config.fonts]
    if config.strings:
        strings = spell_strings(read_strings(config.strings, inputs), fonts)
        languages = tuple(each.lang for each in strings.translations)
        shipped = [each for each in strings.translations if not each.draft]
        unpacked = emit.longest_text(strings, shipped) if config.strings.pack else 0
        device |= emit.emit_strings(strings, shipped, unpacked, packed=config.strings.pack)
        host |= emit.emit_strings(strings, strings.translations, unpacked)
        used = emit.characters_in(shipped)
        drafted = emit.characters_in(each for each in strings.translations if each.draft)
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
    catalog = config.catalog and read_catalog(config.catalog, inputs.data)
    gettext = emit_gettext(catalog) if catalog and config.has_gettext else None
    return Tables(strings, device, host, kept, languages, tuple(warnings), catalog, gettext)
