"""Scratch copies of the apps in foreign/, which were written without goldframe in mind."""

from pathlib import Path

from tests.goldframe.support.kettle import Kettle

APPS = Path(__file__).parent / "foreign"


def copy_of(name, folder):
    return Kettle(folder / name, APPS / name)


def crashes_of(app, *patterns):
    """Each failed scene's message, by what follows `uses_` in its name."""
    crashes = [f for f in app.findings("check", *patterns) if f["kind"] in ("crash", "hang")]
    return {f["frame"].partition("uses_")[2]: f["message"] for f in crashes}
