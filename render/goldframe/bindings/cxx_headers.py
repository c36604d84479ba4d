"""Tells a header in c.headers that is C++ from one that is merely broken."""

from __future__ import annotations

from goldframe.build.compiler import as_argument
from goldframe.build.languages import Language
from goldframe.build.plan import Plan, write_input
from goldframe.config.model import FILE_NAME
from goldframe.model.errors import CannotRun


def refuse_cxx_headers(plan: Plan) -> None:
    """To call when a build has failed, since it runs the compiler for each header."""
    if not plan.cxx:
        return
    headers = plan.config.c.headers
    for count, header in enumerate(headers, 1):
        if _compiles(plan, headers[:count], Language.C):
            continue
        if _compiles(plan, headers[:count], Language.CXX):
            cause = (
                f"c.headers has {header}, which is C++ or includes some, and scenes can call only"
                ' C. Name a header that declares extern "C" functions, and keep extern "C" and'
                " all other C++ in it inside #ifdef __cplusplus"
            )
            raise CannotRun.at(FILE_NAME, None, cause)
        return


def _compiles(plan: Plan, headers: tuple[str, ...], language: Language) -> bool:
    empty = plan.config.work / "build" / f"headers.{'cpp' if language is Language.CXX else 'c'}"
    write_input(empty, "")
    included = (word for header in headers for word in ("-include", as_argument(header)))
    job = ("-w", "-c", str(empty), "-o", str(empty.with_suffix(".o")))
    return plan.compiler_for(empty.name).ask([*plan.language_flags[language], *included, *job])[0]
