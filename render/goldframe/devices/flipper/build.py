"""Gathers all that a worker needs to run the app. Only the emulator is compiled."""

from __future__ import annotations

import pickle
import shlex
import sys
from importlib.util import find_spec
from pathlib import Path

from goldframe.build.compiler import find_compiler
from goldframe.config.model import Config
from goldframe.devices.flipper.device import FlipperDevice
from goldframe.devices.flipper.flipper import Parts
from goldframe.devices.flipper.inputs import load_app, load_card, load_firmware, warnings_of
from goldframe.devices.flipper.machine import C_FOLDER
from goldframe.model.digests import digest_of, own_version, stamp_of
from goldframe.model.errors import CannotRun
from goldframe.model.files import locked


def build_flipper(config: Config, languages: tuple[str, ...]) -> FlipperDevice:
    settings = config.flipper
    assert settings
    with locked(config.work / "build" / "lock"):
        fap, debug = load_app(config, settings)
        name, firmware = load_firmware(config, settings)
        if fap.api.major != firmware.api.major:
            cause = f"was built for API {fap.api}, but {name} has API {firmware.api}"
            advice = "build it again with that SDK, or name its own in device.firmware"
            raise CannotRun.at(fap.name, None, f"{cause}, and would refuse it; {advice}")
        parts = Parts(
            _build_machine(config), name, firmware, fap, debug, load_card(config, settings)
        )
    contents = (each.data or b"" for each in parts.card)
    version = digest_of(firmware.image, fap.data, repr((config.device, debug)), *contents)
    version = digest_of(version, *(each.path for each in parts.card))
    warnings = tuple(warnings_of(config, settings, debug))
    return FlipperDevice(config, languages, version, pickle.dumps(parts), warnings)


def _build_machine(config: Config) -> Path:
    """Against the library and the headers that unicorn's package brings."""
    if not ((spec := find_spec("unicorn")) and spec.origin):
        install = f"{shlex.quote(sys.executable)} -m pip install 'unicorn>=2.1.4'"
        raise CannotRun(f"a Flipper app runs in the emulator unicorn; install it with: {install}")
    package, compiler = Path(spec.origin).parent, find_compiler(config.root)
    unicorn = min(package.glob("lib/libunicorn.*2*"))
    key = digest_of(own_version(), compiler.identity, stamp_of(unicorn))
    library = config.work / "build" / "flipper" / f"machine-{key}.so"
    if not library.exists():
        flags = ["-O2", "-shared", "-fPIC", f"-I{package}/include", f"-Wl,-rpath,{unicorn.parent}"]
        draft = library.with_suffix(".tmp")
        compiler.run(*flags, str(C_FOLDER / "machine.c"), str(unicorn), "-o", str(draft))
        draft.replace(library)
    return library
