"""The miniature firmware, as an SDK in the cache, and Flipper projects that are built with it."""

import shutil
from pathlib import Path

import pytest

from goldframe.config.read import read_config
from goldframe.devices.flipper.build import build_flipper
from goldframe.model.digests import digest_of, own_version
from goldframe.model.files import locked
from miniature.build import build_app, build_firmware
from tests.goldframe.support.kettle import Kettle

APPS = Path(__file__).parent / "goldframe" / "support" / "flipper_apps"
CONFIG = """[device]
platform = "flipper"
app = "dist/{name}.fap"
firmware = "{firmware}"
"""


class FlipperSdk:
    def __init__(self, cache):
        pytest.importorskip("unicorn")
        if not shutil.which("arm-none-eabi-gcc"):
            pytest.skip("needs gcc-arm-none-eabi and libnewlib-arm-none-eabi")
        self.cache = cache
        self.firmware = build_firmware(cache)
        self.home = self.firmware.parents[1]  # as UFBT_HOME

    def app(self, name, folder):
        """A built copy of one of APPS, which has no config yet."""
        project = Kettle(folder / name, APPS / name)
        self.build(project)
        self.warm(project.root)
        return project

    def project(self, name, folder, settings=""):
        """Likewise, with a config that ends in its [device], and then these lines."""
        project = self.app(name, folder)
        project.write("goldframe.toml", CONFIG.format(name=name, firmware=self.firmware) + settings)
        return project

    def build(self, project):
        """As `ufbt` would."""
        return build_app(project.root, self.cache)

    def warm(self, root):
        """Gives a suite the compiled emulator and the parsed firmware, which take it seconds."""
        seed = self.cache / f"seed-{digest_of(own_version(), str(self.firmware))}"
        built = Path(".goldframe/build/flipper")
        with locked(seed.with_suffix(".lock")):
            if not any((seed / built).glob("machine-*.so")):
                build_app(APPS / "notes", self.cache, seed / "dist")
                config = CONFIG.format(name="notes", firmware=self.firmware)
                (seed / "goldframe.toml").write_text(config, encoding="utf-8")
                build_flipper(read_config(seed, needs_scenes=False), ("en",))
        shutil.copytree(seed / built, root / built, dirs_exist_ok=True)
