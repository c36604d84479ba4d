"""An SD card that outlasts a run of the app, and the ways in which it can go wrong."""

from dataclasses import dataclass, field
from itertools import count

# As in storage/storage.h.
OK, NOT_READY, NOT_EXIST, INVALID_PARAMETER, INTERNAL = 0, 1, 3, 4, 7
READ, WRITE, OPEN_EXISTING, CREATE_ALWAYS = 1, 2, 1, 16


class PowerCut(Exception):
    """The Flipper is off, and the card holds what had reached it."""


@dataclass
class Card:
    files: dict[str, bytes] = field(default_factory=dict)  # the app's own, by name
    present: bool = True
    capacity: int | None = None  # of all the files together
    delay_ms: int = 0  # for each operation

    # An operation is an open, read, write, close or remove.
    operations: int = 0
    failing: set[int] = field(default_factory=set)  # those of these numbers fail
    pulled_at: int | None = None  # the card is gone from this one on

    # A change is a file created, emptied or removed, or one byte written.
    changes: int = 0
    cut_at: int | None = None  # the power fails once there have been this many
    stale_tails: bool = False  # a file that is cut short then goes on with what it held before

    def room(self, wanted: int) -> int:
        if self.capacity is None:
            return wanted
        return max(0, min(wanted, self.capacity - sum(map(len, self.files.values()))))

    def powered(self, wanted: int) -> int:
        """Counts as many changes as the power lasts for."""
        done = wanted if self.cut_at is None else min(wanted, self.cut_at - self.changes)
        self.changes += done
        return done


@dataclass
class File:
    name: str | None = None  # from an open, even one that failed on a card, until the close
    access: int = 0  # none, if the open failed
    error: int = OK
    replaced: bytes = b""


class Storage:
    """A method storage_* takes the place of that function of the firmware's. Jokeri reads and
    writes each file whole, in one call. `memory` has the app's strings and buffers."""

    def __init__(self, card, memory):
        self.card, self._memory, self._handles = card, memory, count(1)
        self.files: dict[int, File] = {}

    def answer(self, name, words):
        function = getattr(self, name)
        return function(*words[: function.__code__.co_argcount - 1]) or 0

    def _operate(self):
        """Gives the error that is planned for this operation."""
        card = self.card
        number, card.operations = card.operations, card.operations + 1
        if number == card.pulled_at:
            card.present = False
        return NOT_READY if not card.present else INTERNAL if number in card.failing else OK

    def _name(self, address):
        folder, _, name = self._memory.string(address).decode().rpartition("/")
        assert folder == "/data", f"{name} is not in the app's own folder"
        assert all(file.name != name for file in self.files.values()), f"{name} was not closed"
        return name

    def _change(self):
        if not self.card.powered(1):
            raise PowerCut

    def storage_file_alloc(self):
        self.files[handle := next(self._handles)] = File()
        return handle

    def storage_file_free(self, handle):
        assert not self.files.pop(handle).name, "even an open that failed holds its path"

    def storage_file_get_error(self, handle):
        return self.files[handle].error

    def storage_file_open(self, handle, path, access, mode):
        file, name, files = self.files[handle], self._name(path), self.card.files
        access, mode = access & 0xFF, mode & 0xFF  # the rest of a register may hold anything
        assert not file.name
        assert (access, mode) in ((READ, OPEN_EXISTING), (WRITE, CREATE_ALWAYS))
        file.error = self._operate() or (NOT_EXIST if access == READ and name not in files else OK)
        file.name = None if file.error == NOT_READY else name
        file.access = 0 if file.error else access
        if file.access == WRITE:
            self._change()
            file.replaced, files[name] = files.get(name, b""), b""
        return not file.error

    def storage_file_close(self, handle):
        """If it fails, what was written has not been flushed."""
        file = self.files[handle]
        file.error = self._operate() if file.name else INVALID_PARAMETER
        if file.error and file.access == WRITE:
            self.card.files[file.name] = b""
        file.name, file.access = None, 0
        return not file.error

    def storage_file_read(self, handle, buffer, size):
        file = self.files[handle]
        assert file.access == READ
        file.error = self._operate()
        data = b"" if file.error else self.card.files[file.name][:size]
        self._memory.write(buffer, data)
        return len(data)

    def storage_file_write(self, handle, buffer, size):
        """A full card takes what fits, and reports no error."""
        file, card = self.files[handle], self.card
        assert (file.access, card.files[file.name]) == (WRITE, b"")
        file.error = self._operate()
        fits = 0 if file.error else card.room(size)
        card.files[file.name] = data = self._memory.read(buffer, card.powered(fits))
        if len(data) < fits:
            card.files[file.name] += file.replaced[len(data) :] if card.stale_tails else b""
            raise PowerCut
        return fits

    def storage_common_remove(self, _storage, path):
        name = self._name(path)
        if error := self._operate() or (OK if name in self.card.files else NOT_EXIST):
            return error
        self._change()
        del self.card.files[name]
        return OK


FUNCTIONS = [name for name in vars(Storage) if name.startswith("storage_")]
OPERATIONS = [name for name in FUNCTIONS if not name.endswith(("alloc", "free", "error"))]
