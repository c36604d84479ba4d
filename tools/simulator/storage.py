"""The storage service. A method storage_* is that firmware function."""

from dataclasses import dataclass

from simulator.card import Card, PowerCut
from simulator.kernel import Kernel
from simulator.machine import read_text, require

OK, NOT_READY, EXIST, NOT_EXIST, INVALID_PARAMETER, DENIED = range(6)
INTERNAL, ALREADY_OPEN = 7, 9
READ, WRITE = 1, 2
OPEN_EXISTING, OPEN_ALWAYS, OPEN_APPEND, CREATE_NEW, CREATE_ALWAYS = 1, 2, 4, 8, 16


@dataclass
class File:
    name: str | None = None  # from an open, even one that failed on a card, until the close
    access: int = 0  # none, if the open failed
    at: int = 0
    error: int = OK
    replaced: bytes = b""


class Storage:
    def __init__(self, kernel: Kernel, card: Card) -> None:
        self._kernel = kernel
        self._heap = kernel.heap
        self._card = card
        self._registered: set[str] = set()

    def _operate(self) -> int:
        """Takes the card's time, and returns the error that is planned for this operation."""
        card = self._card
        require(not self._kernel.thread.held, "storage is used with a mutex held")
        self._kernel.wait(False, card.delay_ms)
        number, card.operations = card.operations, card.operations + 1
        if number == card.pulled_at:
            card.present = False
        return NOT_READY if not card.present else INTERNAL if number in card.failing else OK

    def _name(self, address: int) -> str:
        path = read_text(self._kernel.machine, address)
        folder, _, name = path.rpartition("/")
        require(folder == "/data", f"{path} is not in the app's own folder")
        return name.lower()

    def _change(self) -> None:
        if not self._card.powered(1):
            raise PowerCut

    def storage_file_alloc(self, storage: int) -> int:
        self._kernel.require_record(storage, "storage")
        return self._heap.adopt(File())

    def storage_file_free(self, handle: int) -> None:
        if self._heap.get(handle, File).name:
            self.storage_file_close(handle)
        self._heap.release(handle, File)

    def storage_file_get_error(self, handle: int) -> int:
        return self._heap.get(handle, File).error

    def storage_file_open(self, handle: int, path: int, access: int, mode: int) -> bool:
        file, name, files = self._heap.get(handle, File), self._name(path), self._card.files
        require(not file.name, "a File is opened twice")
        file.error = self._operate()
        if file.error == NOT_READY:
            return False
        require(name not in self._registered, f"{name} was not closed, so this open never returns")
        self._registered.add(name)
        file.name = name
        if not file.error and mode == (CREATE_NEW if name in files else OPEN_EXISTING):
            file.error = EXIST if name in files else NOT_EXIST
        if file.error:
            return False
        if mode == CREATE_ALWAYS or name not in files:
            self._change()
            file.replaced, files[name] = files.get(name, b""), b""
        file.access, file.at = access, len(files[name]) if mode == OPEN_APPEND else 0
        return True

    def storage_file_close(self, handle: int) -> bool:
        """If it fails, what was written has not been flushed."""
        file = self._heap.get(handle, File)
        if not file.name:
            file.error = INVALID_PARAMETER
            return False
        file.error = self._operate()
        if file.error and file.access & WRITE:
            self._card.files[file.name] = b""
        self._registered.remove(file.name)
        file.name, file.access = None, 0
        return not file.error

    def storage_file_read(self, handle: int, buffer: int, count: int) -> int:
        file = self._heap.get(handle, File)
        require(file.access & READ, "reading a file that is not open for it")
        file.error = self._operate()
        data = b"" if file.error else self._card.files[str(file.name)][file.at : file.at + count]
        self._kernel.machine.write(buffer, data)
        file.at += len(data)
        return len(data)

    def storage_file_write(self, handle: int, buffer: int, count: int) -> int:
        """A full card takes what fits, and reports no error."""
        file, card = self._heap.get(handle, File), self._card
        require(file.access & WRITE, "writing a file that is not open for it")
        file.error = self._operate()
        name = str(file.name)
        old = card.files[name]
        overwritten = min(count, len(old) - file.at)
        fits = 0 if file.error else overwritten + card.room(count - overwritten)
        data = self._kernel.machine.read(buffer, card.powered(fits))
        card.files[name] = old[: file.at] + data + old[file.at + len(data) :]
        file.at += len(data)
        if len(data) < fits:
            card.files[name] += file.replaced[file.at :] if card.stale_tails else b""
            raise PowerCut
        return fits

    def storage_common_remove(self, storage: int, path: int) -> int:
        self._kernel.require_record(storage, "storage")
        name = self._name(path)
        if error := self._operate():
            return error
        if name in self._registered:
            return ALREADY_OPEN
        if name not in self._card.files:
            return NOT_EXIST
        self._change()
        del self._card.files[name]
        return OK
