"""The probe's C sources, and the Python view of the log that they keep."""

from pathlib import Path

FOLDER = Path(__file__).parent
