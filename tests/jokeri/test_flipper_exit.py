"""The loader can close Jokeri at any moment, as `ufbt launch` does, and nothing is asked."""

import pytest

from cortex.player import SIGNAL_CUSTOM, SIGNAL_EXIT
from tests.jokeri.flipper_rig import (
    BACK,
    DOWN,
    LEFT,
    OK,
    RIGHT,
    UP,
    Jokeri,
    card_with,
    fixture,
    game_in,
)
from tests.jokeri.saves_format import GAME_MAGIC, sealed

pytestmark = [
    pytest.mark.slow,
    pytest.mark.xdist_group("fap"),
    pytest.mark.usefixtures("on_flipper"),
]

GAME = fixture("flipper_joker_suit.sav")
FAULTS = pytest.mark.parametrize(
    "fault", [("present", False), ("capacity", 0)], ids=["no card", "full card"]
)


def closed(jokeri):
    """As by `ufbt launch`: ten signals 200 ms apart, and none may be refused."""
    for _ in range(10):
        assert jokeri.signal(SIGNAL_EXIT)
        if jokeri.wait(200).has_quit:
            return jokeri
    pytest.fail("the app is still running")


def with_an_unsaved_move(**faults):
    jokeri = Jokeri(card_with(GAME, **faults)).tap(OK, OK, RIGHT)
    assert jokeri.game != game_in(GAME)
    return jokeri


def test_it_saves_and_quits_within_a_tick():
    jokeri = with_an_unsaved_move()
    game = jokeri.game
    assert jokeri.signal(SIGNAL_EXIT)
    assert jokeri.wait(25).has_quit
    assert jokeri.restarted().game == game


def test_a_setting_that_was_being_changed_is_kept():
    jokeri = Jokeri().tap(OK, UP, UP, OK, RIGHT)
    assert closed(jokeri).restarted().tap(OK).shows("ka/menu/fresh")


def test_any_other_signal_is_refused_and_changes_nothing():
    jokeri = Jokeri().tap(OK)
    assert not jokeri.signal(SIGNAL_CUSTOM)
    assert not jokeri.wait(100).has_quit


def test_it_is_taken_while_the_files_are_still_loading():
    card = card_with(GAME, delay_ms=50)
    assert closed(Jokeri(card)).card.files == card_with(GAME).files


def test_the_callback_stays_set_until_the_app_is_unloaded_and_needs_nothing_that_is_freed():
    [(_, callback, context, *_)] = closed(Jokeri()).arguments_of("furi_thread_set_signal_callback")
    assert (bool(callback), context) == (True, 0)


def test_signals_during_a_slow_save_do_not_cut_it_short():
    jokeri = with_an_unsaved_move()
    game, jokeri.card.delay_ms = jokeri.game, 100
    assert closed(jokeri).restarted().game == game


def test_it_gets_past_a_full_queue_of_keys():
    jokeri = Jokeri().tap(OK, OK)
    jokeri.card.delay_ms = 50
    jokeri.tap(BACK, *[LEFT] * 15)
    game = jokeri.game
    assert jokeri.lost_keys > 0
    assert closed(jokeri).restarted().game == game


@FAULTS
def test_if_saving_fails_it_quits_and_the_last_save_stays(fault):
    jokeri = with_an_unsaved_move()
    setattr(jokeri.card, *fault)
    assert closed(jokeri).restarted().game == game_in(GAME)


@FAULTS
@pytest.mark.parametrize("asking", [False, True], ids=["a notice", "stay or quit"])
def test_a_save_that_had_failed_is_tried_again(fault, asking):
    jokeri = Jokeri().tap(OK, OK)
    sound = getattr(jokeri.card, fault[0])
    setattr(jokeri.card, *fault)
    jokeri.hold(BACK, 300 if asking else 0)
    assert (jokeri.notice.split()[0], jokeri.app.notice.quitting) == ("save_game", asking)
    game = jokeri.game
    setattr(jokeri.card, fault[0], sound)
    assert closed(jokeri).restarted().game == game


def test_settings_that_cannot_be_stored_do_not_keep_the_game_from_being_saved():
    card = card_with(GAME)
    jokeri = Jokeri(card).tap(OK, UP, UP, OK, RIGHT)
    card.present = False
    game = jokeri.tap(BACK, OK, DOWN, DOWN, OK, RIGHT).game
    assert game != game_in(GAME)
    card.present, card.failing = True, {card.operations + 4}  # the open to write the settings
    after = closed(jokeri).restarted()
    assert (after.game, after.settings) == (game, Jokeri().settings)


@pytest.mark.parametrize("keys", [(), (OK, OK, OK, DOWN)], ids=["its notice", "start over?"])
def test_a_save_that_could_not_be_read_is_left_alone(keys):
    newer = sealed(GAME_MAGIC, bytes(3000), version=0xFFFF)
    jokeri = Jokeri(card_with(newer)).tap(*keys)
    assert closed(jokeri).card.files == card_with(newer).files
