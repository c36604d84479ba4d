import re

import pytest

_REFUSAL = re.compile(r"status of (409|500)")  # Chromium logs those that a test brings about


@pytest.fixture
def page(browser):
    """Neither it nor another tab may log an error, or ask for anything from elsewhere."""
    context, faults = browser.new_context(viewport={"width": 1280, "height": 900}), []

    def note_message(message):
        if message.type == "error" and not _REFUSAL.search(message.text):
            faults.append(message.text)

    def note_request(request):
        if not request.url.startswith(("file:", "data:", "http://127.0.0.1:")):
            faults.append(request.url)

    context.on("weberror", lambda error: faults.append(error.error))
    context.on("console", note_message)
    context.on("request", note_request)
    yield context.new_page()
    context.close()
    assert faults == []
