"""Keeps the pixels of failing frames on disk, so that a run needs no memory for them."""

from __future__ import annotations

import os
import pickle
import weakref
import zlib
from functools import cached_property
from hashlib import sha256
from typing import NamedTuple

from goldframe.config.model import Config
from goldframe.model.errors import CannotRun
from goldframe.model.files import WORK_FOLDER
from goldframe.model.frame import Frame, Size

_PACKED_FROM_BYTES = 64 * 1024  # less is quicker to write than to compress


class Spooled(bytes):
    """The digest of data in a spool. It compares as the data would, without being read."""

    spool: Spool

    def read(self) -> bytes:
        return self.spool.get(self)


class SpooledFrame(NamedTuple):
    """A frame whose pixels are read from the spool each time that they are asked for."""

    size: Size
    format: str
    pickled: Spooled

    @property
    def data(self) -> bytes:
        return self.read().data

    def unpacked(self) -> bytes:
        return self.read().unpacked()

    def read(self) -> Frame:
        frame: Frame = pickle.loads(self.pickled.read())
        return frame


class Spool:
    """A file without a name: runs do not share it, and it goes however its process ends."""

    def __init__(self, config: Config) -> None:
        self._config = config
        self._places: dict[bytes, tuple[int, int, bool]] = {}  # offset, length, whether packed
        self._end = 0

    def put(self, data: bytes) -> Spooled:
        digest = sha256(data).digest()
        if digest not in self._places:
            packed = len(data) >= _PACKED_FROM_BYTES
            start = self._end
            self._append(zlib.compress(data, 1) if packed else data)
            self._places[digest] = start, self._end - start, packed
        spooled = Spooled(digest)
        spooled.spool = self
        return spooled

    def put_frame(self, frame: Frame) -> SpooledFrame:
        return SpooledFrame(frame.size, frame.format, self.put(pickle.dumps(frame)))

    def get(self, digest: bytes) -> bytes:
        start, length, packed = self._places[digest]
        data = os.pread(self._file, length, start)
        return zlib.decompress(data) if packed else data

    def _append(self, data: bytes) -> None:
        try:
            while data:
                written = os.pwrite(self._file, data, self._end)
                self._end, data = self._end + written, data[written:]
        except OSError as error:
            cause = f"the frames cannot be kept there: {error.strerror}"
            raise CannotRun.at(WORK_FOLDER, None, cause) from None

    @cached_property
    def _file(self) -> int:
        path = self._config.work / f"spool-{os.urandom(8).hex()}"
        file = os.open(path, os.O_RDWR | os.O_CREAT | os.O_EXCL, 0o600)
        weakref.finalize(self, os.close, file)
        path.unlink()
        return file
