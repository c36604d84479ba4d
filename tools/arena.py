"""Measure one of Jokeri's bots against three of another.

A set is four pulkas on the same deals, with the bot in each seat once, so that the luck of the
cards cancels. Sets are independent of each other, and the interval is taken over them.
"""

import json
import math
import os
import random
import sys
import tempfile
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict, dataclass
from functools import partial
from itertools import product
from pathlib import Path
from statistics import fmean, stdev
from typing import Any

import cffi
import click
from rich import box
from rich.console import Console
from rich.progress import track
from rich.table import Table

import goldframe
from goldframe.build.compiler import find_compiler

TOOLS = Path(__file__).resolve().parent
FAP = TOOLS.parent / "fap"

SEATS = range(4)
MOST_SETS = 100_000  # every pulka's result is kept until the end
# Weakest first, with the numbers that the C code knows them by.
PLAYERS = {"random": 3, "easy": 0, "normal": 1, "hard": 2}
RULES = {"flipper": 0, "traditional": 1, "38-card": 2}
TABLE_WIDTH = 120

DECLARATIONS = """
typedef struct { int32_t total, deals, exact, khishti, won; } Tally;
bool arena_play(uint8_t rules, uint32_t seed, const uint8_t* players, Tally* tallies);
"""

# Student's t for a 95% interval, by degrees of freedom. Between two rows the wider one is used.
STUDENT_T = {1: 12.71, 2: 4.30, 3: 3.18, 4: 2.78, 6: 2.45, 9: 2.26, 19: 2.09, 49: 2.01, 199: 1.97}


class CannotRun(click.ClickException):
    exit_code = 2


@dataclass(frozen=True)
class Pulka:
    """How one game went for the bot under test."""

    score: int
    margin: float
    exact_rate: float
    khishti_rate: float
    won: bool


@dataclass(frozen=True)
class Result:
    bot: str
    field: str
    rules: str
    sets: int
    seed: int
    margin: float
    low: float
    high: float
    mean_score: float
    exact_rate: float
    khishti_rate: float
    win_rate: float


def compile_table(library: Path) -> None:
    sources = [TOOLS / "arena.c", *sorted(FAP.glob("game/*.c")), *sorted(FAP.glob("bots/*.c"))]
    # The last two let the small functions of the rules be inlined in the bots.
    flags = ["-shared", "-fPIC", "-O2", "-flto", "-fno-semantic-interposition"]
    try:
        compiler = find_compiler(TOOLS)
        compiler.run(*flags, f"-I{FAP}", "-o", str(library), *map(str, sources))
    except goldframe.CannotRun as error:
        raise CannotRun(f"the bots do not compile: {error}") from None


class Arena:
    """The compiled game and bots, and the seeded deals that every pairing plays."""

    def __init__(self, library: Path, rules: str, sets: int, seed: int) -> None:
        self.ffi = cffi.FFI()
        self.ffi.cdef(DECLARATIONS)
        self.lib: Any = self.ffi.dlopen(str(library))
        self.rules, self.sets, self.seed = rules, sets, seed

    def play_pulka(self, bot: str, field: str, seed: int, seat: int) -> Pulka:
        players = [PLAYERS[bot if place == seat else field] for place in SEATS]
        tallies = self.ffi.new("Tally[]", len(SEATS))
        if not self.lib.arena_play(RULES[self.rules], seed, players, tallies):
            raise click.ClickException(f"an illegal move: {bot} in seat {seat}, game seed {seed}")
        own = tallies[seat]
        others = fmean(tallies[place].total for place in SEATS if place != seat)
        return Pulka(
            score=own.total,
            margin=own.total - others,
            exact_rate=own.exact / own.deals,
            khishti_rate=own.khishti / own.deals,
            won=bool(own.won),
        )

    def play_set(self, bot: str, field: str, seed: int) -> list[Pulka]:
        return [self.play_pulka(bot, field, seed, seat) for seat in SEATS]

    def play_sets(self, bot: str, field: str) -> Iterator[list[Pulka]]:
        generator = random.Random(self.seed)
        seeds = [generator.getrandbits(32) for _ in range(self.sets)]
        # Threads are enough to use every core: cffi lets go of the interpreter's lock in C.
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            yield from pool.map(partial(self.play_set, bot, field), seeds)

    def measure(self, bot: str, field: str) -> Result:
        playing: Iterable[list[Pulka]] = self.play_sets(bot, field)
        if sys.stderr.isatty():
            title, console = f"{bot} against {field}", Console(stderr=True)
            playing = track(playing, title, total=self.sets, console=console, transient=True)
        sets = list(playing)
        margins = [fmean(pulka.margin for pulka in pulkas) for pulkas in sets]
        margin, reach = fmean(margins), half_interval(margins)
        pulkas = [pulka for four in sets for pulka in four]
        return Result(
            bot=bot,
            field=field,
            rules=self.rules,
            sets=self.sets,
            seed=self.seed,
            margin=tenths(margin),
            low=tenths(margin - reach),
            high=tenths(margin + reach),
            mean_score=tenths(fmean(pulka.score for pulka in pulkas)),
            exact_rate=round(fmean(pulka.exact_rate for pulka in pulkas), 4),
            khishti_rate=round(fmean(pulka.khishti_rate for pulka in pulkas), 4),
            win_rate=round(fmean(pulka.won for pulka in pulkas), 4),
        )


def tenths(points: float) -> float:
    # Adding zero turns -0.0 into 0.0.
    return round(points, 1) + 0.0


def half_interval(samples: Sequence[float]) -> float:
    """Half the width of the 95% interval of the samples' mean."""
    freedom = max(row for row in STUDENT_T if row < len(samples))
    return STUDENT_T[freedom] * stdev(samples) / math.sqrt(len(samples))


def as_table(results: Sequence[Result]) -> Table:
    table = Table("bot", "field", box=box.MARKDOWN)
    for name in ("margin", "low", "high", "mean_score", "exact_rate", "khishti_rate", "win_rate"):
        table.add_column(name, justify="right")
    for result in results:
        margins = [f"{points:+.0f}" for points in (result.margin, result.low, result.high)]
        rates = [f"{x:.1%}" for x in (result.exact_rate, result.khishti_rate, result.win_rate)]
        table.add_row(result.bot, result.field, *margins, f"{result.mean_score:.0f}", *rates)
    return table


def choose_pairings(bot: str | None, field: str | None, ladder: bool) -> list[tuple[str, str]]:
    if ladder and bot is None:
        return list(product(PLAYERS, PLAYERS))
    if not ladder and bot and field:
        return [(bot, field)]
    raise click.UsageError("give either BOT and FIELD, or --ladder")


@click.command(context_settings={"show_default": True})
@click.argument("bot", metavar="BOT", required=False, type=click.Choice(list(PLAYERS)))
@click.argument("field", metavar="FIELD", required=False, type=click.Choice(list(PLAYERS)))
@click.option("--sets", type=click.IntRange(2, MOST_SETS), default=200, help="Sets to play.")
@click.option("--seed", type=click.IntRange(min=0), default=1, help="Decides every deal.")
@click.option("--rules", type=click.Choice(list(RULES), case_sensitive=False), default="flipper")
@click.option("--ladder", is_flag=True, help="Play every pairing.")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
def main(
    bot: str | None,
    field: str | None,
    sets: int,
    seed: int,
    rules: str,
    ladder: bool,
    as_json: bool,
) -> None:
    """Seat BOT against three of FIELD. Each is random, easy, normal or hard.

    The margin is BOT's points a pulka less the mean of the others', and low to high is its 95%
    interval. A set is four pulkas on the same deals, with BOT in each seat once.
    """
    pairings = choose_pairings(bot, field, ladder)
    with tempfile.TemporaryDirectory() as folder:
        library = Path(folder, "arena.so")
        compile_table(library)
        arena = Arena(library, rules, sets, seed)
        results = [arena.measure(*pairing) for pairing in pairings]
    if as_json:
        records = [asdict(result) for result in results]
        click.echo(json.dumps({"ladder": records} if ladder else records[0]))
    else:
        # A narrow terminal should wrap the lines, not cut the figures short.
        Console(width=TABLE_WIDTH).print(as_table(results))


if __name__ == "__main__":
    main()
