"""What catalog.command used and made when it last ran."""

from __future__ import annotations

import json
import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from goldframe.model.files import WORK_FOLDER, write_atomically

_FILE = f"{WORK_FOLDER}/build/command.json"
COPY_FILE = f"{WORK_FOLDER}/build/copy-of.json"  # in a scratch copy: the project, and the copy


class CommandRecord(NamedTuple):
    """Paths are absolute, and each has its state."""

    root: str = ""
    key: str = ""  # empty if the command has to run again in any case
    inputs: Mapping[str, str] = {}
    outputs: Mapping[str, str] = {}
    listed: Mapping[str, str] = {}
    signatures: Mapping[str, str] = {}  # of the outputs, as the command left them
    read_first: Sequence[str] = ()  # the outputs that it also read

    def save(self) -> None:
        write_atomically(Path(self.root, _FILE), json.dumps(self).encode(), follow_link=False)


def last_record(root: Path) -> CommandRecord:
    """One that came with a copy of the project speaks of other files."""
    try:
        record = CommandRecord(*json.loads((root / _FILE).read_bytes()))
    except (OSError, ValueError, TypeError):
        return CommandRecord()
    return record if record.root == os.path.realpath(root) else CommandRecord()
