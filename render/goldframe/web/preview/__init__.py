"""The translators' page: the app's own C in WebAssembly, with the state of every scene."""

from pathlib import Path

FOLDER = Path(__file__).parent
