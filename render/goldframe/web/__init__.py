"""What goldframe's pages share: their look, a few scripts, and the way into one HTML file."""

from pathlib import Path

FOLDER = Path(__file__).with_name("pages")
