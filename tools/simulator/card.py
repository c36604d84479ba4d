"""An SD card that outlasts a run of the app, and the ways in which it can go wrong."""

from dataclasses import dataclass, field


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
