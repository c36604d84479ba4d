"""Threads, the clock, records, queues and mutexes. A method furi_* is that firmware function."""

from collections import deque
from dataclasses import dataclass, field
from typing import NamedTuple

from simulator.heap import Heap
from simulator.machine import Call, Context, Machine, read_text, require

OK, TIMEOUT, RESOURCE = 0, -2, -3
FOREVER = 0xFFFFFFFF
APP_THREAD = 4  # its handle


class Blocked(Exception):
    """The call cannot return yet. It is made again whenever something has changed."""


class Callback(NamedTuple):
    function: int
    context: int


@dataclass(eq=False)
class Thread:
    role: str  # "app", or which callback the GUI's thread is in: "draw" or "input"
    context: Context
    call: Call | None = None  # awaiting its answer
    wake_at: int | None = None
    held: list["Mutex"] = field(default_factory=list)


@dataclass(eq=False)
class Mutex:
    recursive: bool
    owner: Thread | None = None


@dataclass
class Queue:
    capacity: int
    size: int
    messages: deque[bytes] = field(default_factory=deque)


@dataclass
class Record:
    name: str


class Kernel:
    def __init__(self, machine: Machine, app: Thread, seed: int, now: int) -> None:
        self.machine = machine
        self.heap = Heap(machine)
        self.thread = app  # the one whose call is being answered
        self.now = now
        self.lost_messages = 0
        self.signal_callback = Callback(0, 0)
        self._seed = seed
        self._records: list[tuple[str, int]] = []

    def wait(self, ready: object, timeout: int) -> int:
        """The status of waiting for something, once there is one."""
        if ready:
            return OK
        if timeout == 0:
            return RESOURCE
        thread = self.thread
        if timeout != FOREVER and thread.wake_at is None:
            thread.wake_at = self.now + timeout
        if thread.wake_at is None or self.now < thread.wake_at:
            raise Blocked
        return TIMEOUT

    def require_record(self, handle: int, name: str) -> None:
        require(self.heap.get(handle, Record).name == name, f"this is not the record {name!r}")

    def furi_get_tick(self) -> int:
        return self.now % 2**32

    def furi_hal_random_get(self) -> int:
        return self._seed

    def furi_thread_get_current(self) -> int:
        return APP_THREAD

    def furi_thread_set_signal_callback(self, thread: int, function: int, context: int) -> None:
        require(thread == APP_THREAD, "a signal callback is set for another thread")
        self.signal_callback = Callback(function, context)

    def furi_record_open(self, address: int) -> int:
        name = read_text(self.machine, address)
        require(name in ("gui", "storage"), f"opening the unknown record {name!r} never returns")
        self._records.append((name, self.heap.adopt(Record(name))))
        return self._records[-1][1]

    def furi_record_close(self, address: int) -> None:
        require(all(address != handle for _, handle in self._records), "a record closes by name")
        name = read_text(self.machine, address)
        opened = [record for record in self._records if record[0] == name]
        require(opened, f"the record {name!r} is not open")
        self._records.remove(opened[-1])
        self.heap.release(opened[-1][1], Record)

    def furi_message_queue_alloc(self, capacity: int, size: int) -> int:
        require(capacity and size, "a queue of nothing")
        self.heap.total_bytes += capacity * size
        return self.heap.adopt(Queue(capacity, size))

    def furi_message_queue_free(self, handle: int) -> None:
        self.heap.release(handle, Queue)

    def furi_message_queue_put(self, handle: int, message: int, timeout: int) -> int:
        require(self.thread.role == "app" or timeout == 0, "a callback may wait for a full queue")
        queue = self.heap.get(handle, Queue)
        status = self.wait(len(queue.messages) < queue.capacity, timeout)
        if status == OK:
            queue.messages.append(self.machine.read(message, queue.size))
        else:
            self.lost_messages += 1
        return status

    def furi_message_queue_get(self, handle: int, message: int, timeout: int) -> int:
        queue = self.heap.get(handle, Queue)
        require(not self.thread.held, "waiting for a message with a mutex held")
        status = self.wait(queue.messages, timeout)
        if status == OK:
            self.machine.write(message, queue.messages.popleft())
        return status

    def furi_mutex_alloc(self, kind: int) -> int:
        return self.heap.adopt(Mutex(recursive=bool(kind)))

    def furi_mutex_free(self, handle: int) -> None:
        require(not self.heap.release(handle, Mutex).owner, "a mutex is freed while it is held")

    def furi_mutex_acquire(self, handle: int, timeout: int) -> int:
        mutex = self.heap.get(handle, Mutex)
        again = mutex.owner is self.thread
        require(mutex.recursive or not again or timeout != FOREVER, "a mutex is taken twice")
        status = self.wait(not mutex.owner or (again and mutex.recursive), timeout)
        if status == OK:
            mutex.owner = self.thread
            self.thread.held.append(mutex)
        return status

    def furi_mutex_release(self, handle: int) -> int:
        mutex = self.heap.get(handle, Mutex)
        require(mutex.owner is self.thread, "a mutex is released that is not held")
        self.thread.held.remove(mutex)
        if mutex not in self.thread.held:
            mutex.owner = None
        return OK
