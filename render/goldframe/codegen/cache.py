"""Keeps the tables, so that they are made only when a PO or BDF file has changed."""

from __future__ import annotations

import pickle

from goldframe.codegen.tables import Tables
from goldframe.config.model import Config
from goldframe.config.variants import refuse_language_names
from goldframe.model.digests import digest_of, own_version
from goldframe.model.files import write_atomically
from goldframe.strings.inputs import PoOverride, read_inputs


def load_tables(config: Config, override: PoOverride | None = None) -> Tables:
    """They are the same in every variant."""
    tables = _cached_tables(config, override)
    refuse_language_names(config, tables.languages)
    return tables


def _cached_tables(config: Config, override: PoOverride | None) -> Tables:
    inputs = read_inputs(config, override)
    settings = repr((config.strings, config.fonts, config.languages, config.catalog))
    key = digest_of(own_version(), settings, inputs.digest).encode()
    cache = config.work / "build" / "tables.pickle"
    try:
        saved = cache.read_bytes()
        if saved.startswith(key):
            tables: Tables = pickle.loads(saved[len(key) :])
            return tables
    except (OSError, EOFError, pickle.UnpicklingError):
        pass
    from goldframe.codegen.generate import make_tables  # with Jinja and FreeType

    tables = make_tables(config, inputs)
    write_atomically(cache, key + pickle.dumps(tables))
    return tables
