"""Choosing a rule set, and the screens that only some rule sets have."""

import random
import tomllib

import pytest

from tests.jokeri.conftest import ROOT
from tests.jokeri.flipper_rig import OnPc, card_with
from tests.jokeri.looking import frame, screen
from tests.jokeri.saves_codec import Codec
from tests.jokeri.saves_format import FIXTURES
from tests.scenes import _player
from tests.scenes._nines import south_sweeps_the_stage, west_is_marked
from tests.scenes._words import BACK, DOWN, FLIPPER, OK, RULE_SETS, THIRTY_EIGHT, TRADITIONAL, UP

DRAW = "9♦ K♠ Jk 10♥ A♣"


def totals_in_view(table):
    game, shown = table.ffi.addressof(table.game), table.lib.app_screen(table.app)
    return [table.lib.deal_summary_total(game, seat, shown) for seat in range(4)]


def test_a_game_in_progress_keeps_its_rules_and_the_next_takes_the_new(table):
    table.deal(2).press(BACK).set_rules(THIRTY_EIGHT).choose("continue")
    assert (table.game.rules, table.game.deal_count) == (FLIPPER, 24)
    table.press(BACK).choose("new_game").press(DOWN, OK)
    assert (table.game.rules, table.game.deal_count) == (THIRTY_EIGHT, 26)


def test_the_draw_turns_a_card_at_a_time_and_then_gives_way_to_the_stage(table):
    table.set_rules(TRADITIONAL).draw(DRAW)
    frames = [frame(table), *(frame(table.tick(16)) for _ in range(4))]
    assert len(set(frames)) == 5
    assert frame(table.tick(99)) == frames[-1]
    assert screen(table.tick(1)) == "stage"


def test_ok_skips_to_the_ace_and_not_past_it(table):
    table.set_rules(TRADITIONAL).draw(DRAW).press(OK)
    assert (screen(table), table.app.session.to_turn) == ("first_ace", 0)
    assert screen(table.press(OK)) == "stage"


def test_the_totals_fall_only_when_the_strike_is_shown(table):
    before = totals_in_view(west_is_marked(table, THIRTY_EIGHT, 3))
    assert screen(table.press(OK).tick(1000)) == "marks"
    assert totals_in_view(table) == [before[0], before[1] - 900, *before[2:]]
    assert table.lib.app_request(table.press(OK).app) == table.lib.REQUEST_DECK


@pytest.mark.parametrize("key", [OK, BACK])
def test_the_last_deal_shows_its_marks_and_premiums_before_who_won(table, key):
    south_sweeps_the_stage(table, THIRTY_EIGHT, east=1)
    told = [(screen(table.press(key)), totals_in_view(table)) for _ in range(3)]
    final = [5400, -600, 250, -50]
    assert told == [("marks", [4500, 250, 250, 0]), ("premium", final), ("game_over", final)]


@pytest.mark.parametrize("path", sorted(FIXTURES.glob("v2/*.sav")), ids=lambda path: path.stem)
def test_the_app_resumes_on_the_screen_that_it_quit_on(app, path):
    jokeri = OnPc(card_with(path.read_bytes())).tap("ok", "ok")
    assert jokeri.app.playing
    assert jokeri.game == Codec(app).bytes_of(Codec(app).decode_game(path.read_bytes()).value)
    picture = jokeri.screen.tobytes()
    assert jokeri.hold("back").has_quit
    assert jokeri.restarted().tap("ok", "ok").screen.tobytes() == picture


@pytest.mark.parametrize(
    ("rules", "lines"), [(TRADITIONAL, 24 + 4 * 3), (THIRTY_EIGHT, 26 + 4 * 3)]
)
def test_the_standings_scroll_to_the_last_premium(table, rules, lines):
    table.set_rules(rules).deal(2).press(UP, *[DOWN] * 50)
    assert table.app.session.scroll == lines - table.lib.SHEET_PAGE


@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)
def test_the_declared_ranges_hold_the_best_and_the_worst_game(app, rules):
    lib, config = app.lib, tomllib.loads((ROOT / "goldframe.toml").read_text(encoding="utf-8"))
    plans = [lib.rules_deal_plan(rules, 0, deal) for deal in range(lib.rules_deal_count(rules, 0))]
    sweeps = [lib.rules_score(rules, plan.size, plan.size, plan.size, 500) for plan in plans]
    premiums = [max(s for s, p in zip(sweeps, plans, strict=True) if p.set == n) for n in range(4)]
    gained = lib.rules_have(rules, lib.TRAIT_PREMIUM) * sum(premiums)
    paid = lib.rules_have(rules, lib.TRAIT_NEIGHBOUR_PAYS) * sum(premiums)
    worst = len(plans) * lib.rules_score(rules, 1, 1, 0, 500) - paid
    total = config["numbers"]["total"]
    assert total["min"] <= worst < sum(sweeps) + gained <= total["max"]
    gain, score, wide = (config["numbers"][name] for name in ("gain", "score", "wide_score"))
    assert gain["min"] <= -max(sweeps) < max(sweeps) <= gain["max"]
    assert wide["min"] <= -max(sweeps) < max(sweeps) <= score["max"]
    assert wide["max"] + 1 == score["min"]
    assert all(
        config["placeholders"][name]["max"] >= len(plans) for name in ("deal", "deals", "last")
    )


def test_explores_player_reaches_every_rule_set_and_each_of_its_screens(table):
    lib, seen = table.lib, set()
    for seed in range(100):
        table.restart().storage("no_file", "no_file")
        for name, *arguments in _player.play(table, random.Random(seed)):
            getattr(table, name)(*arguments)
            if table.app.playing:
                seen.add((table.game.rules, lib.app_screen(table.app)))
    lacking = {
        FLIPPER: {lib.SCREEN_FIRST_ACE, lib.SCREEN_MARKS, lib.SCREEN_PREMIUM},
        TRADITIONAL: {lib.SCREEN_MARKS},
        THIRTY_EIGHT: set(),
    }
    for rules, screens in lacking.items():
        assert {s for s in range(lib.SCREEN_STANDINGS + 1) if (rules, s) not in seen} == screens
