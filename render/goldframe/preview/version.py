"""A name for the present state of every file that the page is made from."""

from __future__ import annotations

from contextlib import suppress

from goldframe.config.inputs import INCLUDED, header_folders
from goldframe.config.model import Config
from goldframe.digests import digest_of, stamp_of
from goldframe.watch import Tracker


def version_of(config: Config, tracker: Tracker | None = None) -> str:
    """Until a `tracker` has followed a build, the headers near the sources stand for those read."""
    stamps = list(map(repr, (tracker or Tracker(config.root)).stamps().items()))
    if not (tracker and tracker.inputs.files):
        near = (path for folder in header_folders(config) for path in folder.glob("[!.]*.*"))
        for path in (path for path in near if path.suffix in INCLUDED):
            with suppress(OSError):  # one that is gone changes the version by its absence
                stamps.append(stamp_of(path))
    return digest_of(*sorted(stamps))
