"""fap/save, as functions of bytes."""

from typing import Any, NamedTuple


class Decoded(NamedTuple):
    outcome: str  # "done", "damaged" or "newer"
    value: Any  # a Session or Settings
    counter: int


class Codec:
    def __init__(self, app):
        self.lib, self.ffi = app.lib, app.ffi

    def encode(self, value, counter=1) -> bytes:
        """Of a Session or Settings."""
        ffi, lib = self.ffi, self.lib
        is_game = ffi.typeof(value) is ffi.typeof("Session")
        file = ffi.new("uint8_t[]", lib.SAVE_CAPACITY)
        kind = lib.SAVE_SESSION if is_game else lib.SAVE_SETTINGS
        size = lib.save_encode(kind, ffi.addressof(value), counter, file)
        return bytes(file)[:size]

    def decode_game(self, file: bytes) -> Decoded:
        return self._decode(self.lib.SAVE_SESSION, "session", file)

    def decode_settings(self, file: bytes) -> Decoded:
        return self._decode(self.lib.SAVE_SETTINGS, "settings", file)

    def bytes_of(self, value) -> bytes:
        return self.ffi.buffer(self.ffi.addressof(value))[:]

    def _decode(self, kind, member, file):
        ffi, lib = self.ffi, self.lib
        saved, counter = ffi.new("Saved*"), ffi.new("uint32_t*")
        outcome = lib.save_decode(kind, file, len(file), saved, counter)
        names = {
            lib.STORAGE_DONE: "done",
            lib.STORAGE_DAMAGED: "damaged",
            lib.STORAGE_NEWER: "newer",
        }
        value = ffi.new(f"{member.title()}*", getattr(saved, member))[0]
        return Decoded(names[outcome], value, counter[0])
