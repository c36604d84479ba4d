"""The parts of tools/device.py: Jokeri built as a .fap, and run on goldframe's emulated Flipper."""

from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
FAP = ROOT / "fap"
