"""Games and settings to and from bytes."""

import random
import re
import subprocess

import pytest

from tests.jokeri.flipper_rig import codec as shared_codec
from tests.jokeri.flipper_rig import fixture
from tests.jokeri.rules_programs import FAP, compile_program
from tests.jokeri.saves_format import (
    FIXTURES,
    GAME_MAGIC,
    HEADER_BYTES,
    SETTINGS_MAGIC,
    VIEW,
    game_body,
    resealed,
    sealed,
    settings_file,
)
from tests.scenes._words import BACK, DOWN, LEFT, OK, RIGHT, UP


@pytest.fixture
def codec():
    return shared_codec()


def name_of(path):
    return f"{path.parent.name}/{path.stem}"


def sessions_of_a_game(codec, rules, format_, seed):
    """After each key and tick, with the keys pressed at random."""
    lib, ffi, chance = codec.lib, codec.ffi, random.Random(seed)
    play = ffi.new("Play*")
    lib.play_start(play, 0, seed)
    app = play.app
    lib.session_start(ffi.addressof(app, "session"), rules, format_)
    app.playing, app.can_continue, app.settings.harsh = 1, 1, seed % 2
    for _ in range(100_000):
        yield app.session
        if app.session.screen == lib.SCREEN_GAME_OVER:
            return
        key = chance.choice((UP, DOWN, LEFT, RIGHT, BACK, OK, OK, OK, None, None, None))
        lib.play_tick(play) if key is None else lib.play_key(play, key if app.playing else OK)
    pytest.fail("the game does not end")


@pytest.mark.parametrize("rules", range(3))
@pytest.mark.parametrize(
    ("format_", "seeds"),
    [(1, [1]), pytest.param(0, [2, 3], marks=pytest.mark.slow)],
    ids=["quick nines", "pulkas"],
)
def test_every_state_of_a_game_comes_back_byte_for_byte(codec, rules, format_, seeds):
    last = None
    for seed in seeds:
        for session in sessions_of_a_game(codec, rules, format_, seed):
            if last != (last := codec.bytes_of(session)):
                outcome, read, counter = codec.decode_game(codec.encode(session, 9))
                assert (outcome, codec.bytes_of(read), counter) == ("done", last, 9)


@pytest.mark.parametrize("path", sorted(FIXTURES.glob("v*/*.sav")), ids=name_of)
def test_a_game_of_any_version_opens_with_every_field_in_its_place(codec, path):
    file = path.read_bytes()
    outcome, session, counter = codec.decode_game(file)
    assert outcome == "done"
    version = int(path.parent.name.removeprefix("v"))
    body = game_body(codec.lib, session, version)
    assert sealed(GAME_MAGIC, body, version=version, counter=counter) == file


@pytest.mark.parametrize(
    ("name", "expected"),
    [("default.cfg", ("en", 0, 1, 0)), ("ka_harsh_hard_38_card.cfg", ("ka", 1, 2, 2))],
)
def test_settings_of_version_1_open(codec, name, expected):
    outcome, read, _ = codec.decode_settings(fixture(name))
    code = codec.ffi.string(codec.lib.gf_language_code(read.language)).decode()
    assert (outcome, code, read.harsh, read.bots, read.rules) == ("done", *expected)
    assert resealed(fixture(name)) == settings_file(*expected)


@pytest.mark.parametrize(("suffix", "version"), [("sav", "SESSION"), ("cfg", "SETTINGS")])
def test_the_version_that_is_written_has_fixtures_and_gives_their_bytes(codec, suffix, version):
    number = re.search(rf"{version}_VERSION (\d+)", (FAP / "save/fields.h").read_text())[1]
    paths = list(FIXTURES.glob(f"v{number}/*.{suffix}"))
    assert paths
    for file in (path.read_bytes() for path in paths):
        _, value, counter = (codec.decode_game if suffix == "sav" else codec.decode_settings)(file)
        assert codec.encode(value, counter) == file


def test_an_unknown_language_gives_the_first_and_keeps_the_other_settings(codec):
    for code in ("de", "k", "ka_GE", "x" * 16):
        outcome, read, _ = codec.decode_settings(settings_file(code, harsh=1, bots=2))
        assert (outcome, read.language, read.harsh, read.bots) == ("done", 0, 1, 2)


@pytest.mark.parametrize("setting", [{"harsh": 2}, {"bots": 3}, {"rules": 3}])
def test_settings_out_of_range_are_refused(codec, setting):
    assert codec.decode_settings(settings_file(**setting)).outcome == "damaged"


def test_no_flipped_bit_and_no_shortened_file_is_accepted_or_taken_for_newer(codec):
    file = fixture("flipper_mid_trick.sav")
    number = int.from_bytes(file)
    spoilt = [(number ^ 1 << bit).to_bytes(len(file)) for bit in range(8 * len(file))]
    spoilt += [file[:size] for size in range(len(file))]
    assert {codec.decode_game(bad).outcome for bad in spoilt} == {"damaged"}


def test_a_body_of_the_wrong_length_is_refused_whatever_its_checksum(codec):
    file = fixture("flipper_stage.sav")
    for bad in (file[:-1], file + b"\0", file[:HEADER_BYTES]):
        assert codec.decode_game(resealed(bad)).outcome == "damaged"


def test_only_a_sound_header_of_the_right_kind_is_taken_for_newer(codec):
    assert codec.decode_game(sealed(GAME_MAGIC, b"?", version=0xFFFF)).outcome == "newer"
    assert codec.decode_game(sealed(SETTINGS_MAGIC, b"?", version=0xFFFF)).outcome == "damaged"
    assert codec.decode_game(resealed(fixture("flipper_stage.sav"), version=0)).outcome == "damaged"


def test_no_byte_of_a_game_can_be_inverted_under_a_right_checksum(codec):
    """The pause is the exception: it may be of any length."""
    file, accepted = fixture("traditional_premium.sav"), []
    for at in range(HEADER_BYTES, len(file)):
        bad = resealed(file[:at] + bytes([file[at] ^ 0xFF]) + file[at + 1 :])
        if codec.decode_game(bad).outcome != "damaged":
            accepted.append(at - len(file))
    assert accepted == [VIEW.index("pause") - len(VIEW)]


@pytest.mark.parametrize(
    ("name", "field", "value"),
    [
        ("flipper_stage", "screen", 5),  # the result of a deal that is not over
        ("flipper_stage", "pause", 0),  # it would never give way
        ("flipper_trump_picker", "screen", 3),  # the table, before any bid
        ("flipper_trump_picker", "suit", 5),
        ("flipper_blind_bid", "on_dial", 0),  # on cards that are face down
        ("flipper_blind_bid", "bid", 10),
        ("flipper_mid_trick", "screen", 2),
        ("flipper_mid_trick", "screen", 4),  # the popup, on a card that is no joker
        ("flipper_mid_trick", "screen", 6),
        ("flipper_mid_trick", "screen", 200),
        ("flipper_mid_trick", "cursor", 5),  # one past the hand
        ("flipper_mid_trick", "pause", 1),
        ("flipper_mid_trick", "on_suit", 1),
        ("flipper_joker_suit", "call", 3),
        ("flipper_joker_suit", "suit", 4),
        ("flipper_standings", "scroll", 100),
        ("flipper_standings", "standings", 2),
        ("quick_nines_result", "screen", 3),
        ("traditional_draw", "screen", 5),
    ],
)
def test_a_possible_game_under_an_impossible_screen_is_refused(codec, name, field, value):
    file = bytearray(fixture(f"{name}.sav"))
    file[VIEW.index(field) - len(VIEW)] = value
    assert codec.decode_game(resealed(bytes(file))).outcome == "damaged"


@pytest.mark.parametrize(
    ("name", "field", "value"),
    [
        ("traditional_first_ace", "to_turn", 5),  # as many as the draw has
        ("traditional_first_ace", "screen", 0),  # the stage, with cards yet to turn
        ("traditional_first_ace", "pause", 0),
        ("traditional_premium", "screen", 8),  # marks, in rules that have none
        ("38_card_third_mark", "screen", 9),  # a premium, before the stage has ended
        ("38_card_third_mark", "screen", 7),
        ("38_card_third_mark", "pause", 1),
        ("38_card_third_mark", "to_turn", 1),
    ],
)
def test_a_draw_a_mark_or_a_premium_that_the_game_lacks_is_refused(codec, name, field, value):
    file = bytearray((FIXTURES / "v2" / f"{name}.sav").read_bytes())
    assert codec.decode_game(resealed(bytes(file), version=2)).outcome == "done"
    view = (*VIEW, "to_turn")
    file[view.index(field) - len(view)] = value
    assert codec.decode_game(resealed(bytes(file), version=2)).outcome == "damaged"


@pytest.mark.slow
@pytest.mark.wide
def test_the_loader_stands_a_seeded_fuzzing_under_sanitizers(tmp_path):
    folders = ("generated", "gfx", "play", "save", "ui")
    sources = [path for name in folders for path in (FAP / name).rglob("*.c")]
    flags = ["-O0", "-DSEEDED", "-fsanitize=address,undefined", "-fno-sanitize-recover=all"]
    program = compile_program("saves_fuzz.c", tmp_path, *sources, *flags)
    files = sorted(FIXTURES.glob("*/*"))
    tried, accepted = map(int, subprocess.check_output([program, "1000", *files]).split())
    assert tried == 1000 * len(files)
    assert accepted > tried // 20
