"""What a build gives, apart from the code that builds, which a worker need not load.

More data rides in comments at the end of the declarations, so that one cached file holds it all.
"""

from __future__ import annotations

import zlib
from binascii import a2b_base64, b2a_base64
from pathlib import Path
from typing import NamedTuple

INLINES = b"inlines"  # an object file
UNSUPPORTED = b"unsupported"  # JSON: for each C name that scenes cannot use, where it is and why
JOURNAL = "GOLDFRAME_JOURNAL"  # the variable that names the journal, if one is kept


class Build(NamedTuple):
    library: Path
    declarations: Path  # an out-of-line cffi module
    crash_report: Path  # the library that tells where the app crashed
    search: Path | None = None  # the fit search's library, for an app with [strings]
    warnings: str = ""  # the compiler's, of the sources that it had to compile this time


def attach(module: Path, name: bytes, data: bytes) -> None:
    with module.open("ab") as file:
        file.write(b"\n# %b: %b" % (name, b2a_base64(zlib.compress(data))))


def attachment(module: Path, name: bytes) -> bytes:
    rest = module.read_bytes().partition(b"\n# %b: " % name)[2]
    return zlib.decompress(a2b_base64(rest.partition(b"\n")[0]))
