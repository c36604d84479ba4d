"""The file format as docs/jokeri/saves.md gives it, stated apart from the C that it checks."""

import struct
import zlib
from pathlib import Path

FIXTURES = Path(__file__).with_name("saves")
GAME_FILES = ("pulka.sav", "pulka2.sav")
SETTINGS_FILES = ("pulka.cfg", "pulka2.cfg")
GAME_MAGIC, SETTINGS_MAGIC = b"JKSV", b"JKCF"
HEADER_BYTES = 20

# The last ten bytes of a game of version 1. Version 2 adds `to_turn`.
VIEW = (
    "screen",
    "pause",
    "cursor",
    "bid",
    "on_dial",
    "call",
    "on_suit",
    "suit",
    "standings",
    "scroll",
)
SCREENS = ("stage", "trump", "bidding", "table", "joker", "result", "game_over")
SCREENS += ("first_ace", "marks", "premium")  # since version 2


def sealed(magic: bytes, body: bytes, *, version: int = 1, counter: int = 1) -> bytes:
    header = struct.pack("<4sHHII", magic, version, len(body), counter, zlib.crc32(body))
    return header + struct.pack("<I", zlib.crc32(header)) + body


def resealed(file: bytes, **header: int) -> bytes:
    return sealed(file[:4], file[HEADER_BYTES:], **header)


def counter_of(file: bytes) -> int:
    return int.from_bytes(file[8:12], "little")


def settings_file(language: str = "en", harsh: int = 0, bots: int = 1, rules: int = 0) -> bytes:
    return sealed(SETTINGS_MAGIC, struct.pack("<16sBBB", language.encode(), harsh, bots, rules))


def _bytes(thing, names: str) -> bytes:
    return bytes(getattr(thing, name) for name in names.split())


def _trick(trick) -> bytes:
    head = _bytes(trick, "leader count suit winner")
    return head + bytes([*trick.cards, *trick.calls, trick.trumpable])


def _seat(game, seat: int) -> bytes:
    hand = game.hands[seat]
    sets, results = [row[seat] for row in game.sets], [row[seat] for row in game.results]
    return b"".join(
        [
            struct.pack("<iBB9B", game.totals[seat], game.marks[seat], hand.count, *hand.cards),
            *(struct.pack("<hh", line.premium, line.paid) for line in sets),
            *(struct.pack("<h4B", r.score, r.bid, r.took, r.outcome, r.struck_by) for r in results),
        ]
    )


def game_body(lib, session, version: int) -> bytes:
    game, deal = session.game, session.game.deal
    screens = [getattr(lib, f"SCREEN_{name.upper()}") for name in SCREENS]
    return b"".join(
        [
            _bytes(game, "rules format phase turn deal_index deal_count finished"),
            bytes([game.draw.count, *game.draw.cards]),
            struct.pack("<H", deal.khishti),
            _bytes(deal.plan, "size set place left blind named kept"),
            _bytes(deal, "dealer turned skipped trump"),
            bytes([*deal.bids, *deal.took, deal.collected]),
            *map(_trick, [deal.trick, *deal.past]),
            *(_seat(game, seat) for seat in range(4)),
            bytes([screens.index(session.screen)]),
            _bytes(session, " ".join(VIEW[1:])),
            bytes([session.to_turn] if version >= 2 else []),
        ]
    )
