"""What pin_outputs.py records. A case is a project, and the edits and commands made in a copy."""

from __future__ import annotations

from dataclasses import dataclass, field
from pathlib import Path

# Each project's folder in a checkout, and what belongs to it there.
PROJECTS = {
    "empty": (".", []),
    "minimal": ("examples/minimal", ["."]),
    "jokeri": (".", ["goldframe.toml", "fap", "fonts", "goldens", "tests/scenes"]),
}


@dataclass(frozen=True)
class Run:
    """A command line. One that never ends gets Ctrl-C once it has printed `until`."""

    line: str
    until: str | None = None
    variables: dict[str, str] = field(default_factory=dict)
    files: tuple[str, ...] = ("*",)  # globs for the written files that are recorded


@dataclass(frozen=True)
class Replace:
    file: str
    old: str
    new: str

    def apply(self, root: Path) -> None:
        text = (root / self.file).read_text(encoding="utf-8")
        if self.old not in text:
            raise LookupError(f"{self.file} has no {self.old!r} to replace")
        Write(self.file, text.replace(self.old, self.new, 1)).apply(root)


@dataclass(frozen=True)
class Write:
    file: str
    text: str

    def apply(self, root: Path) -> None:
        (root / self.file).write_text(self.text, encoding="utf-8")


@dataclass(frozen=True)
class Copy:
    file: str
    to: str

    def apply(self, root: Path) -> None:
        (root / self.to).write_bytes((root / self.file).read_bytes())


@dataclass(frozen=True)
class Remove:
    file: str

    def apply(self, root: Path) -> None:
        (root / self.file).unlink()


Step = Run | Replace | Write | Copy | Remove


class Case:
    """A `cold` case starts from the files as stored; others, from a copy that is already built."""

    def __init__(self, project: str, name: str, *steps: Step, cold: bool = False) -> None:
        self.project, self.name, self.steps, self.cold = project, f"{project}-{name}", steps, cold


def goldframe(*lines: str) -> list[Run]:
    return [Run(f"goldframe {line}") for line in lines]


def pytest(options: str = "") -> Run:
    return Run(f"pytest --no-header --tb=short -p no:cacheprovider {options}".strip())


def fault(name: str, *edits: Step, also: tuple[str, ...] = ()) -> Case:
    """What is said of a fault in the minimal example, and what `update` makes of it."""
    steps = [*edits, *goldframe("check", "check --json", *also), pytest("-q")]
    return Case("minimal", name, *steps, *goldframe("update"))


COMMANDS = (
    "check",
    "update",
    "fit",
    "generate",
    "init",
    "explore",
    "coverage",
    "preview",
    "review",
)
COMMIT = [Run("git init -q"), Run("git add -A"), Run("git commit -q -m goldens")]
REVIEW = Run("goldframe review --no-open", until="Ctrl-C")
ON_GITHUB = Run(
    "goldframe check", variables={"GITHUB_ACTIONS": "true", "GITHUB_STEP_SUMMARY": "summary.md"}
)
FIT = ("fit", "fit --json")

KETTLE, DE, POT, CONFIG = "src/kettle.c", "locale/de.po", "locale/kettle.pot", "goldframe.toml"
MENU = "void draw_menu(void) {"
LONGER_BAR = Replace(KETTLE, "10 * kettle.cups", "11 * kettle.cups")
LONG_GERMAN = Replace(DE, '"Warm halten"', '"Temperatur beibehalten"')
NO_GOLDEN = Remove("goldens/de/home/cold.png")
ORPHAN = Copy("goldens/en/home/cold.png", "goldens/en/home/gone.png")
WIDER_BOX = Replace(KETTLE, "{3, 1, 60, 7}", "{3, 1, 70, 7}")
NEW_KEY = Replace(POT, "#. Title of the menu.", 'msgctxt "spare"\nmsgid "Spare"\nmsgstr ""\n\n#. X')
OWN_TEST = """\
def test_stripes(golden_frame):
    golden_frame.check(bytes([{}] * 8), size=(8, 8), layout="pages")
"""

KA = "fap/locale/ka.po"
LONG_GEORGIAN = Replace(KA, '"SETTINGS"\nmsgstr "', '"SETTINGS"\nmsgstr "პარამეტრების ')
MOVED_MENU = Replace("fap/ui/screens/menu.c", "LIST_MARGIN 2", "LIST_MARGIN 1")


def in_menu(statement: str) -> Replace:
    return Replace(KETTLE, MENU, f"{MENU}\n    {statement}")


CASES = [
    Case("empty", "help", *goldframe("--help", "--version", *(f"{c} --help" for c in COMMANDS))),
    Case("empty", "misuse", *goldframe("", "chek", "check --nope", "check", "check --json")),
    Case("empty", "init", *goldframe("init .", "init .", "check")),
    # The game's sources come from the build that is recorded, and are private.
    Case(
        "empty",
        "init-jokeri",
        Run("goldframe init . --example jokeri", files=("goldens/*", "fap/generated/*")),
    ),
    Case("minimal", "cold", *goldframe("check", "generate", "update"), cold=True),
    Case(
        "minimal",
        "green",
        *goldframe("check", "check --json", "check menu", "check 'de/home/co*' help --json"),
        *goldframe("check --lang de", "check nothing", "check --lang xx", "update", *FIT),
        *goldframe("fit --lang de", "generate", "explore", "coverage", "coverage --json"),
        *goldframe("preview", "preview --play-only", "review --no-open"),
        ON_GITHUB,
        pytest("-v"),
        pytest("-v -k de/menu"),
    ),
    Case("minimal", "watch", Run("goldframe check --watch --json", until="Ctrl-C")),
    Case(
        "minimal",
        "generate",
        Remove("generated/gf_strings.c"),
        Remove("generated/gf_fonts.h"),
        *goldframe("check", "generate"),
        Write("generated/gf_fonts.c", "// The user's own.\n"),
        *goldframe("generate"),
    ),
    Case(
        "minimal",
        "against",
        *COMMIT,
        LONGER_BAR,
        ORPHAN,
        *goldframe("update", "check", "check --against HEAD", "check --against HEAD --json"),
        *goldframe("check --against nowhere"),
    ),
    Case(
        "minimal",
        "several",
        *(LONGER_BAR, LONG_GERMAN, NO_GOLDEN, ORPHAN),
        *(ON_GITHUB, REVIEW),
        *goldframe("preview", "update --lang en home/coffee", "check home"),
        pytest("-q --force-regen -k de/home"),
        pytest("-q --regen-all"),
    ),
    Case(
        "minimal",
        "po",
        Copy(DE, "sent.po"),
        *goldframe("fit --po sent.po"),
        Replace("sent.po", '"Kochen"', '"Zum Kochen bringen"'),
        *goldframe("fit --po sent.po", "fit --po sent.po --json", "fit --po absent.po"),
    ),
    Case(
        "empty",
        "fixture",
        Write("test_own.py", OWN_TEST.format(0x55)),
        *(pytest("-q"), pytest("-q --regen-all"), pytest("-q")),
        Write("test_own.py", OWN_TEST.format(0x57)),
        pytest("-q"),
    ),
    fault("changed", LONGER_BAR),
    fault("missing", NO_GOLDEN),
    fault("orphan", ORPHAN),
    fault("unreadable", Write("goldens/en/home/cold.png", "not a picture")),
    fault("boxes", WIDER_BOX),
    fault("overflow", LONG_GERMAN, also=FIT),
    fault("glyph", Replace(DE, '"Kochen"', '"Kochén"'), also=FIT),
    fault("placeholder", Replace(DE, "Tassen {drink}", "Tassen {trank}"), also=FIT),
    fault("untranslated", Replace(DE, '"Kochen"', '""'), also=FIT),
    fault("undrawn", NEW_KEY),
    fault("stale", Replace(DE, '"Tee"', '"Chai"'), also=FIT),
    fault("malformed", Replace(DE, '"Kochen"', '"Kochen\\n"')),
    fault("offscreen", Replace(KETTLE, "{4, 48, 84, 7}", "{4, 48, 130, 7}")),
    fault("collision", Replace(KETTLE, "{4, 58, 10", "{4, 52, 10")),
    fault("language", Replace("scenes/menu.py", "app.lang_index", "0")),
    Case(
        "minimal",
        "grey",
        Replace(CONFIG, '128\nheight = 64\nlayout = "pages"', '32\nheight = 32\nlayout = "bytes"'),
        *goldframe("check en/menu/row_first", "check en/menu --json", "update en/menu"),
    ),
    fault("crash", in_menu("if(kettle.cursor) *(volatile int*)0 = 1;")),
    fault("exception", Replace("scenes/home.py", "app.lib.COFFEE", "app.lib.COCOA")),
    Case(
        "minimal",
        "hang",
        Replace(CONFIG, "[tables]", "[scenes]\ntimeout = 2\n\n[tables]"),
        in_menu("while(*(volatile uint8_t*)&kettle.cursor) {}"),
        *goldframe("check --lang en", "check --lang de --json"),
    ),
    Case(
        "minimal",
        "uncovered",
        in_menu("if(kettle.cups > 50) draw_warning();"),
        *goldframe("coverage", "coverage --json"),
    ),
    fault("compile-error", in_menu("undeclared++;")),
    fault("link-error", in_menu("void absent(void); absent();")),
    fault("bad-scene", Replace("scenes/home.py", "def cold(app):", "def cold(app)")),
    fault("bad-config", Replace(CONFIG, "width =", "widht =")),
    fault("bad-po", Replace(DE, '"Kochen"', '"Kochen'), also=("fit", "generate")),
    fault("odd-font", Replace("tiny.bdf", "BITMAP\n", "BITMAP\nXY\n")),
    fault("bad-font", Write("tiny.bdf", "not a font\n")),
    Case("jokeri", "stored", *goldframe("generate"), cold=True),
    Case(
        "jokeri",
        "green",
        *goldframe("check", "check --json", "check ka/menu 'table/nine*'", "check --lang ka"),
        *goldframe("update", *FIT, f"fit --po {KA}", "review --no-open"),
        *goldframe("explore --seed 7 --games 2", "explore --seed 8 --games 1 --lang ka --json"),
        pytest("-v"),
    ),
    Case("jokeri", "coverage", *goldframe("coverage", "coverage --json")),
    Case("jokeri", "preview", *goldframe("preview", "preview --play-only --out play.html")),
    Case(
        "jokeri",
        "changed",
        *COMMIT,
        MOVED_MENU,
        *goldframe("check", "check --json"),
        *(REVIEW, pytest("-q -k en/menu")),
        *goldframe("update", "check menu --against HEAD"),
    ),
    Case(
        "jokeri",
        "overflow",
        LONG_GEORGIAN,
        *goldframe("check", "check --json", "fit --lang ka"),
        *goldframe("explore --games 1 --lang ka", "explore --games 1 --lang ka --json", "update"),
    ),
]
