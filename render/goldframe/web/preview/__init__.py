"""The translators' page: each string on the app's screens, redrawn as it is typed."""

from pathlib import Path

FOLDER = Path(__file__).parent
