"""Someone at the page, who has only what it shows."""

import signal
from contextlib import contextmanager
from copy import copy
from pathlib import Path
from typing import NamedTuple

from tests.browsers import downloaded

SMALL = {"width": 400, "height": 300}  # a window that costs little to paint


@contextmanager
def serving(app):
    with app.start("goldframe", "preview", "--serve", "--no-open", "--port", "0") as process:
        try:
            yield next(line for line in process.stdout if line.startswith("serving")).split()[1]
        finally:
            process.send_signal(signal.SIGINT)
            errors = process.communicate(timeout=60)[1]
    assert (process.returncode, errors) == (0, ""), f"{process.returncode}: {errors}"


def save(visitor, outcome):
    visitor.page.keyboard.press("Control+s")
    visitor.page.wait_for_selector(f"#toast:has-text('{outcome}')", state="attached")
    visitor.settle()


class Verdict(NamedTuple):
    kinds: set[str]  # of the string's own problems
    width: str | None  # what its bar says
    words: str


class Visitor:
    def __init__(self, browser, url, route, before=None, **options):
        self.url = url
        self.complaints = []
        self.context = browser.new_context(**{"viewport": {"width": 1280, "height": 800}} | options)
        self.context.set_default_timeout(60_000)
        self.context.on("request", self._note_request)
        self.context.on("weberror", lambda error: self.complaints.append(error.error.stack))
        self.context.on("console", self._note_message)
        self.context.add_init_script(path=Path(__file__).with_suffix(".js"))
        if before:
            self.context.add_init_script(before)
        self._open(f"{url}#{route}")

    def _open(self, address):
        self.page = self.context.new_page()
        self.page.on("dialog", lambda dialog: dialog.accept())
        self.page.goto(address)
        self._await_start()

    def second_tab(self):
        other = copy(self)
        other._open(self.page.url)
        return other

    def _note_request(self, request):
        if not request.url.startswith((self.url, "blob:", "data:")):
            self.complaints.append(f"asked for {request.url}")

    def _note_message(self, message):
        if message.type in ("error", "warning"):
            self.complaints.append(message.text)

    def _await_start(self):
        self.page.wait_for_selector("section:not([hidden]), .game canvas", state="attached")

    def do(self, action, argument=None):
        return self.page.evaluate(f"(argument) => visitor.{action}(argument)", argument)

    def reload(self):
        self.page.reload()
        self._await_start()

    def pause_until(self, has_arrived):
        """Lets a served page reload by itself, as often as it takes. It never does otherwise."""
        while not has_arrived():
            with self.page.expect_event("load"):
                self.page.evaluate("visitor.isTyping = false")
            self._await_start()
            self.settle()

    def go(self, route):
        """By the address, as a link would."""
        self.do("go", route)

    def settle(self):
        self.page.wait_for_selector("#rows[aria-busy=false]", state="attached")

    def row(self, key):
        return self.page.locator(f'.row[data-key="{key}"]')

    def field(self, key, form=0):
        return self.row(key).locator("textarea").nth(form)

    def type(self, key, text, form=0):
        self.field(key, form).fill(text)
        self.settle()

    def type_all(self, texts):
        self.do("typeAll", texts)
        self.settle()

    def state(self, key):
        return self.row(key).get_attribute("data-state")

    def said(self, key):
        return self.row(key).locator(".verdict").text_content()

    def text(self, selector):
        return self.page.locator(selector).text_content()

    def shows(self, selector):
        return self.page.locator(selector).count() > 0

    def click(self, label, within=None):
        (within or self.page).get_by_role("button", name=label).click()

    def visible_keys(self):
        rows = self.page.locator(".row:not([hidden])")
        return rows.evaluate_all("(rows) => rows.map((row) => row.dataset.key)")

    def verdicts(self):
        return {key: Verdict(set(kinds), *rest) for key, kinds, *rest in self.do("verdicts")}

    def pixels(self, canvas):
        return bytes.fromhex(canvas.evaluate("(canvas) => visitor.rowsOf(canvas)"))

    def picture(self, key):
        return self.pixels(self.row(key).locator(".mine canvas").first)

    def device(self):
        return self.pixels(self.page.locator(".device canvas"))

    def gallery(self, lang):
        self.go(f"view=screens&lang={lang}")
        return {name: bytes.fromhex(rows) for name, rows in self.do("gallery")}

    def download(self):
        return self.named_download()[1]

    def named_download(self):
        return downloaded(self.page, lambda: self.click("Download"))

    def wait_for(self, selector, text=None):
        self.page.locator(selector, has_text=text).first.wait_for(state="attached")

    def wait_for_text(self, key, text):
        self.page.wait_for_function("(given) => visitor.hasText(given)", arg=[key, text])

    def open_file(self, name, data):
        file = {"name": name, "mimeType": "text/plain", "buffer": data}
        self.page.set_input_files("#chooser", file)
        self.wait_for("#toast", name)

    def begin(self, code):
        self.click("New language")
        self.page.fill("#begin-code", code)
        self.page.keyboard.press("Enter")
        self.wait_for("[data-subject=own]", f"began {code.replace('-', '_')}.po")

    def set_rule(self, rule):
        self.click("Plural rule")
        self.page.fill("#begin-expression", rule)
        self.page.keyboard.press("Enter")
        self.settle()
