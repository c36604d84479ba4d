"""The parts of tools/device.py: Jokeri built for the Flipper's Cortex-M4, and run on one."""

import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
FAP = ROOT / "fap"

# The firmware simulator lives with the tests.
if str(ROOT) not in sys.path:
    sys.path.append(str(ROOT))
