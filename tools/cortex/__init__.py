"""The parts of tools/device.py: Jokeri built for the Flipper's Cortex-M4, and run on one."""

from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
FAP = ROOT / "fap"
