"""Hashes that name what is cached."""

from __future__ import annotations

import os
from functools import cache
from hashlib import blake2b, sha256
from pathlib import Path

from goldframe.model.frame import MONO, Frame


def digest_of(*parts: str | bytes) -> str:
    digest = blake2b(digest_size=12)
    for part in parts:
        data = part if isinstance(part, bytes) else part.encode(errors="surrogateescape")
        digest.update(b"%d:%b" % (len(data), data))
    return digest.hexdigest()


def digest_of_frame(frame: Frame) -> bytes:
    """Colour is many bytes, and most processors have instructions for SHA-256."""
    head = b"%d %d %b " % (*frame.size, frame.format.encode())
    if frame.format == MONO:
        return blake2b(head + frame.data, digest_size=16).digest()
    return sha256(head + frame.data).digest()


def stamp_of(path: str | Path) -> str:
    """Tells versions of a tool apart without reading it. Users' files are hashed instead."""
    status = os.stat(path)  # noqa: PTH116
    return f"{path}:{status.st_size}:{status.st_mtime_ns}"


def signature_of(status: os.stat_result) -> str:
    """Changes with every save. No program can set a ctime back, as it can an mtime."""
    return f"{status.st_ino}:{status.st_size}:{status.st_mtime_ns}:{status.st_ctime_ns}"


@cache
def own_version() -> str:
    """Changes with goldframe's code, so that an upgrade finds nothing in the cache."""
    stamps = []
    for folder, children, files in os.walk(Path(__file__).parents[1]):
        children[:] = sorted(
            child for child in children if child not in ("__pycache__", "examples")
        )
        stamps += [stamp_of(f"{folder}/{file}") for file in sorted(files)]
    return digest_of(*stamps)
