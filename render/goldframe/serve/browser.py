"""Opens a page in the user's browser, where there is a desktop to open it on."""

from __future__ import annotations

import os
import sys
import threading
import webbrowser


def open_in_browser(url: str) -> None:
    """Without a desktop, Python would start a text browser in the command's own terminal."""
    if sys.platform == "darwin" or any(
        map(os.environ.get, ("BROWSER", "DISPLAY", "WAYLAND_DISPLAY"))
    ):
        threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()
