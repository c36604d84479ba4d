"""What passes between the fork server and its parent."""

import struct

FORK, POLL, KILL = range(3)
ORDER = struct.Struct("=3i")  # which of those, the worker's number, and a serial number
DESCRIPTORS = struct.Struct("=3i")  # beside a FORK: the worker's requests, answers and log
ANSWER = struct.Struct("=3i")  # to the others: the serial number, whether it has ended, its status
