"""What a link depends on, besides the objects that goldframe made for it."""

from __future__ import annotations

import os
import re
import subprocess
from pathlib import Path

from goldframe.build.arguments import (
    as_folder,
    folder_of,
    is_system,
    mentioned_in,
    operands,
    possible_files,
    tidy,
)
from goldframe.build.inputs import Inputs, Snapshot
from goldframe.build.toolchain import Toolchain
from goldframe.model.files import WORK_FOLDER

_THIN = b"!<thin>\n"
_TEMPORARY = re.compile(r"\.ltrans\d*\.|\.lto\.|lto-llvm|\.debug\.temp")
_SEARCH_DIR = re.compile(rb'SEARCH_DIR\s*\(\s*"?=?([^")]+)')


def link_inputs(
    toolchain: Toolchain, makefile: bytes, snapshot: Snapshot, said: str = ""
) -> Inputs:
    """`makefile` is the linker's list of what it read. Of a link that failed, it `said` why."""
    listed = _listed(makefile, snapshot)
    read = [name for name in listed if not _is_ours(name, snapshot)]
    named = [n for n in possible_files(toolchain.words) if n and not _is_ours(n, snapshot)]
    names = {*_library_files(toolchain.words), *mentioned_in(os.fsencode(said))}
    names.update(name for name in named if "." in name and not is_system(name, snapshot))
    found_by_search = {name.rpartition("/")[2] for name in read}  # crti.o and the like
    own_folders = [folder for folder in toolchain.folders if not is_system(folder, snapshot)]
    files = {folder + name for folder in own_folders for name in found_by_search}
    files |= {*read, *toolchain.files, *filter(snapshot.is_file, named)}
    folders = set(toolchain.folders)
    # Some linkers list neither the members of a thin archive nor the scripts that they follow.
    opened = set(toolchain.files)
    while True:
        files.update(n if n.startswith("/") else folder + n for n in names for folder in folders)
        waiting = [n for n in files - opened if not is_system(n, snapshot) and snapshot.is_file(n)]
        if not waiting:
            break
        opened.update(waiting)
        for name in waiting:
            text = _unless_machine_code(snapshot.path(name))
            if text.startswith(_THIN):
                files.update(_members(name, text))
            elif text:
                folders |= {
                    folder_of(name),
                    *map(as_folder, map(os.fsdecode, _SEARCH_DIR.findall(text))),
                }
                names |= _named_by_script(text)
    complete = toolchain.tells_all and bool(listed) and all(map(snapshot.is_file, read))
    return Inputs(sorted(files), complete=complete)


def loaded_with(library: Path, root: Path) -> Inputs:
    """The shared libraries that it needs, and theirs. A link reads only the first kind."""
    try:
        said = subprocess.run(["ldd", library], cwd=root, capture_output=True, check=False).stdout
    except OSError:  # macOS has no ldd
        return Inputs()
    return Inputs(re.findall(r"(?m)^\t(?:.* => )?(.*/.*) \(0x\w+\)$", os.fsdecode(said)))


def _listed(makefile: bytes, snapshot: Snapshot) -> list[str]:
    """Each has an empty rule on a line of its own. Only some linkers escape the names."""
    names = re.findall(r"^(.+):$", os.fsdecode(makefile), re.M)
    unescaped = (
        n if snapshot.is_file(n) else re.sub(r"\\([ #])|\$(\$)", r"\1\2", n) for n in names
    )
    return list(dict.fromkeys(map(tidy, unescaped)))


def _is_ours(name: str, snapshot: Snapshot) -> bool:
    gone = bool(_TEMPORARY.search(name)) and not snapshot.is_file(name)
    return gone or name == os.devnull or WORK_FOLDER in name.split("/")


def _library_files(words: list[str]) -> set[str]:
    names = {
        "m",
        *operands([w for w in words if not w.startswith("--library-")], "-l", "--library"),
    }
    exact = {name[1:] for name in names if name.startswith(":")}
    return exact | {f"lib{n}{end}" for n in names if n[:1] != ":" for end in (".so", ".a")}


def _named_by_script(text: bytes) -> set[str]:
    words = mentioned_in(re.sub(rb"(?s)/\*.*?\*/", b" ", text))
    included = re.findall(rb'INCLUDE\s+"?([^\s";]+)', text)
    files = {word for word in words if re.search(r"\w\.\w", word)}
    return {*files, *map(os.fsdecode, included), *_library_files(list(words))}


def _unless_machine_code(path: str) -> bytes:
    """The contents of a script or a thin archive."""
    if not os.access(path, os.R_OK):
        return b""
    with Path(path).open("rb") as file:
        start = file.read(256)
        is_list = start.startswith(_THIN) or not (b"\0" in start or start.startswith(b"!<arch>"))
        return start + file.read() if is_list else b""


def _members(archive: str, text: bytes) -> list[str]:
    """Their names are in the table called //, relative to the archive."""
    table = re.search(rb"// {46}(\d+) *`\n", text)
    names = text[table.end() :][: int(table[1])].split(b"/\n")[:-1] if table else []
    return [tidy(str(Path(folder_of(archive), os.fsdecode(name)))) for name in names]
