"""A miniature firmware of our own, on which tests run Flipper apps. Begin at build.py.

It has the names that goldframe needs of the real firmware, with other layouts and other wiring, so
that nothing can come to depend on those. It stands for the real one in no claim.

include/ is the project's one statement of the firmware's API, version 87.1. An app that compiles
against it also compiles with ufbt.
"""

from pathlib import Path

HERE = Path(__file__).resolve().parent
INCLUDE = HERE / "include"
