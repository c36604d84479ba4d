"""The step of a build that turns c.headers into a cffi module."""

from __future__ import annotations

import os
from pathlib import Path

from goldframe.bindings.compiler_query import CompilerQuery
from goldframe.bindings.preprocessed import split_preprocessed
from goldframe.build.cache import Recipe
from goldframe.build.plan import PROBE_FOLDER, write_input
from goldframe.build.recipes import Preprocessing, Recipes
from goldframe.config.model import Config
from goldframe.model.digests import digest_of


def declarations_recipe(recipes: Recipes, config: Config, cdef: str) -> Recipe:
    includes = "".join(map(_include, ("gf_host.h", *config.c.headers)))
    # Variants with other headers would otherwise rewrite the file in turns.
    name = f"{PROBE_FOLDER}/declarations{f'-{digest_of(includes)}' * bool(config.variant)}.c"
    write_input(config.root / name, includes)

    def declare(source: Preprocessing, output: Path) -> None:
        from goldframe.bindings.declarations import write_declarations  # with cffi and pycparser

        read = split_preprocessed(source.text)
        query = CompilerQuery(source.compiler, source.flags, includes, read, source.folder)
        written = (config.c.cdef, cdef) if config.c.cdef else None
        write_declarations(query, config.c.headers, written, output)

    return recipes.preprocess(name, digest_of(cdef, includes), ".py", declare)


def _include(header: str) -> str:
    """C has no way to escape a quote in a header's name."""
    if '"' in header:
        return f"#include <{os.path.relpath(header, PROBE_FOLDER)}>\n"
    return f'#include "{header}"\n'
