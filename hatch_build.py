"""Puts the examples into the wheel."""

import runpy
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class Examples(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return
        starter = runpy.run_path(f"{self.root}/render/goldframe/cli/examples.py")
        for example in starter["EXAMPLES"]:
            for name, path in starter["example_files"](example).items():
                target = f"goldframe/{starter['PACKAGED']}/{example}/{name}"
                build_data["force_include"][str(path)] = target
