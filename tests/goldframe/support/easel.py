"""Random suites for the app in easel.c, each with the verdict of showing every value.

A case has keys and fonts of its own, and is drawn on a few sheets that share boxes. Its boxes are
cut to within a pixel of what it needs, and a speck of ink lies near it.
"""

import ctypes
import json
import re
import shutil
import subprocess
from dataclasses import astuple, dataclass, field, replace
from itertools import chain, product
from pathlib import Path
from random import Random

from goldframe import probe
from tests.goldframe.support.kettle import Kettle

WIDTH, HEIGHT = 96, 24
SHEETS = 3
KINDS = {"overflow": 1, "glyph": 2, "collision": 4}
PLURALS = "nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<12 || n%100>14) ? 1 : 2);"
NOTHING = [(-1, 0, 0)]
CONFIG = f"""
[screen]
width = {WIDTH}
height = {HEIGHT}
layout = "bytes"
[c]
sources = ["easel.c"]
headers = ["easel.h"]
include = ["generated"]
[state]
type = "Sheet"
start = "easel_start"
render = "easel_render"
[tables]
folder = "generated"
[strings]
template = "app.pot"
"""
SCENES = """
import json
from array import array
from pathlib import Path

SHEETS = json.loads(Path(__file__).with_name("sheets.json").read_text())

@scene(each=SHEETS)
def of(app, sheet):
    numbers = array("i", sheet["numbers"])
    app.ffi.memmove(app.state, numbers, 4 * len(numbers))
    if not sheet["has_state"]:
        app.lib.easel_render(app.state, app.lib.easel_pixels)
        return app.lib.easel_pixels
"""


@dataclass
class Label:
    x: int = 2
    y: int = 2
    w: int = 60
    h: int = 7
    font: int = 0
    align: int = 0
    is_one_line: int = 0
    follows: int = 0
    is_underlined: int = 0
    is_boxed_tightly: int = 0
    is_copied: int = 0


@dataclass
class Sheet:
    labels: list
    speck: tuple = (-1, 0, 0, 0)
    paper: int = 0

    def numbers(self, phrases):
        labels = ((*p, *astuple(label)) for p, label in zip(phrases, self.labels, strict=True))
        return [*chain(*labels), *self.speck, self.paper]


@dataclass
class Catalog:
    random: Random
    entries: list = field(default_factory=list)  # key, English forms, other forms
    families: list = field(default_factory=list)
    placeholders: dict = field(default_factory=dict)

    def word(self, shortest=1):
        return "".join(self.random.choices("abcdefghij", k=self.random.randint(shortest, 3)))

    def add(self, key, make, forms=(1, 1)):
        self.entries.append((key, *([make() for _ in range(count)] for count in forms)))
        return key

    def words(self, name):
        keys = [self.add(f"{name}.w{n}", self.word) for n in range(self.random.randint(2, 5))]
        self.families.append(f"{name}.*")
        return keys

    def numbers(self, name, count):
        low = self.random.choice([0, 0, 7, -count // 3, 950, 99_000])
        self.placeholders[name] = f"{{ min = {low}, max = {low + count - 1} }}"
        return range(low, low + count)

    def variable(self, name, shape):
        """Its phrases, each a key and two values. A key among the values is still a name."""
        if shape == "family":
            return [(key, 0, 0) for key in self.words(name)]
        a, b, word, size = f"{name}a", f"{name}b", self.word, self.random.randint
        if shape in ("few", "many", "counted"):
            values = self.numbers(a, size(3, 40) if shape == "few" else size(1100, 2500))
            forms = (2, 3) if shape == "counted" else (1, 1)
            key = self.add(f"{name}.s", lambda: f"{word(0)}{{{a}}}{word(0)}", forms)
            return [(key, value, 0) for value in values]
        if shape == "word_and_number":
            firsts, seconds = self.words(a), self.numbers(b, size(600, 700))
            self.placeholders[a] = f'{{ keys = "{a}.*" }}'
        else:
            firsts, seconds = self.numbers(a, size(33, 50)), self.numbers(b, size(33, 50))
        between = self.random.choice(["", ":", ":"])
        key = self.add(f"{name}.s", lambda: f"{{{a}}}{between}{{{b}}}{word(0)}")
        return [(key, *values) for values in product(firsts, seconds)]

    def write(self, suite):
        declared = "".join(f"{name} = {value}\n" for name, value in self.placeholders.items())
        families = json.dumps(self.families)
        suite.write("goldframe.toml", f"{CONFIG}families = {families}\n[placeholders]\n{declared}")
        for name, plurals in (("app.pot", ""), ("pl.po", f"Plural-Forms: {PLURALS}\\n")):
            text = f'msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8\\n{plurals}"\n'
            for key, english, other in self.entries:
                text += f'\nmsgctxt "{key}"\nmsgid "{english[0]}"\n'
                forms = other if plurals else [""] * len(english)
                if len(english) == 1:
                    text += f'msgstr "{forms[0]}"\n'
                else:
                    text += f'msgid_plural "{english[1]}"\n'
                    text += "".join(f'msgstr[{n}] "{form}"\n' for n, form in enumerate(forms))
            suite.write(name, text)


class Easel:
    """`truth` has, by language and case, the kinds of fault that some value shows."""

    def __init__(self, folder, seed, cases, shared):
        """The folder `shared` keeps the compiled probe from one easel to the next."""
        self.random = random = Random(seed)
        (folder / "seed").mkdir(parents=True)
        self.suite = Kettle(folder / "easel", folder / "seed")
        for name in ("easel.c", "easel.h"):
            shutil.copy(Path(__file__).with_name(name), self.suite.root)
        (shared / "cache").mkdir(exist_ok=True)
        (self.suite / ".goldframe/build").mkdir(parents=True)
        (self.suite / ".goldframe/build/cache").symlink_to(shared / "cache")
        catalog = Catalog(random)
        variables = [self._variables(catalog, f"c{case}") for case in range(cases)]
        catalog.write(self.suite)
        self.suite.add_scenes("sheet", SCENES)
        self._load_oracle(shared / "probe.o")
        self.truth, scenes = {}, {}
        for case, named in enumerate(variables):
            phrases = [[tuple(self._numbers.get(n, n) for n in p) for p in each] for each in named]
            has_state = random.random() < 0.7
            for number, sheet in enumerate(self._sheets(case, phrases)):
                shown = sheet.numbers([random.choice(each) for each in phrases])
                scenes[f"c{case}_s{number}"] = {"numbers": shown, "has_state": has_state}
                for lang, (mask, _) in self._show_all(sheet, phrases).items():
                    kinds = self.truth.setdefault((lang, f"c{case}"), set())
                    kinds.update(kind for kind, bit in KINDS.items() if mask & bit)
        self.suite.write("scenes/sheets.json", json.dumps(scenes))

    def _variables(self, catalog, name):
        if self.random.random() < 0.5:
            shape = self.random.choice(["many", "counted", "word_and_number", "two_numbers", "few"])
            return [catalog.variable(name, shape), NOTHING]
        first = catalog.variable(name, self.random.choice(["family", "few"]))
        second = self.random.choice(["family", "few", None])
        return [first, catalog.variable(f"{name}x", second) if second else first]

    def _sheets(self, case, phrases):
        random, is_pair = self.random, phrases[1] != NOTHING

        def sometimes(chance):
            return int(random.random() < chance)

        is_one_line = sometimes(0.25)
        first, second = labels = [
            Label(
                font=2 * case + n, align=random.randrange(3), is_one_line=is_one_line, y=2 + 12 * n
            )
            for n in range(2)
        ]
        first.is_underlined, first.is_boxed_tightly = sometimes(0.15), sometimes(0.15)
        first.is_copied, second.is_copied = sometimes(0.15), sometimes(0.1)
        second.is_underlined = sometimes(0.5 if first.is_underlined else 0.1)
        needs = [need for _, need in self._show_all(Sheet(labels), phrases).values()]
        for n, label in enumerate(labels):
            label.w = min(80, max(need[n] for need in needs)) + random.choice([-1, 0, 0, 0, 1])
        first.h -= sometimes(0.1) and not is_one_line
        arrangement = random.choice(["apart", "below", "beside", "after"]) if is_pair else "apart"
        if arrangement == "below" and not is_one_line:
            second.y = first.y + 7 - sometimes(0.5)
        if arrangement in ("beside", "after") and first.w + second.w < WIDTH - 12:
            second.x, second.y = first.x + first.w + (is_one_line or random.randint(-1, 1)), first.y
            if arrangement == "after":
                second.follows, second.x = 1, first.x + first.w + 2
        paper = sometimes(0.3)
        for number in range(SHEETS):
            moved = [replace(label, x=label.x + number, y=label.y + number) for label in labels]
            if sometimes(0.15):
                moved[0].align = random.randrange(3)
            box = moved[0]
            x = random.choice([box.x - 1, box.x + box.w, random.randint(box.x, box.x + box.w)])
            y = box.y + random.choice([-1, -1, 7, 7, 0, 3])
            speck = (x, y, paper ^ sometimes(0.8), sometimes(0.5))
            yield Sheet(moved, speck if number and sometimes(0.5) else (-1, 0, 0, 0), paper)

    def _load_oracle(self, probe_object):
        assert self.suite.run("generate").status == 0
        names = re.findall(r"^    STR_(\w+),$", self.suite.read("generated/gf_strings.h"), re.M)
        self._numbers = {name.lower().replace("_", "."): n for n, name in enumerate(names)}
        settings = {"WIDTH": WIDTH, "HEIGHT": HEIGHT, "LAYOUT": 3, "INVERTED": 0}
        settings |= {"HAS_STRINGS": 1, "UTF8": 1}
        command = ["cc", "-O2", "-fPIC", "-DGOLDFRAME", f"-I{probe.FOLDER}", "-Igenerated"]
        command += [f"-DGF_{name}={value}" for name, value in settings.items()]
        if not probe_object.exists():
            compiling = [*command, "-c", probe.FOLDER / "probe.c", "-o", probe_object]
            subprocess.run(compiling, cwd=self.suite.root, check=True)
        command += ["-shared", "easel.c", "generated/gf_strings.c", probe_object, "-o", "oracle.so"]
        subprocess.run(command, cwd=self.suite.root, check=True)
        self._oracle = ctypes.CDLL(str(self.suite / "oracle.so"))

    def _show_all(self, sheet, phrases):
        def ints(numbers):
            return (ctypes.c_int32 * len(numbers))(*numbers)

        lists = [ints(list(chain(*each))) for each in phrases]
        pointers = (ctypes.c_void_p * 2)(*map(ctypes.addressof, lists))
        counts, found = ints([len(each) for each in phrases]), {}
        for language, lang in enumerate(("en", "pl")):
            state, widest = ints([*sheet.numbers(NOTHING * 2), language]), ints([0, 0])
            found[lang] = self._oracle.easel_show_all(state, pointers, counts, widest), list(widest)
        return found
