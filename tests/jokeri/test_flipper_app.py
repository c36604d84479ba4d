"""The real entry code, under the firmware simulator: its picture, keys, clock and quitting."""

import pytest

import goldframe
from goldframe.config.read import find_config
from goldframe.model.frame_id import Selection
from goldframe.run import run
from simulator.buttons import Key
from simulator.host import ROOT
from tests.jokeri.flipper_rig import Jokeri, card_with, codec, fixture
from tests.jokeri.saves_format import GAME_FILES, settings_file

UP, DOWN, RIGHT, LEFT, OK, BACK = Key


def in_a_game(**options):
    return Jokeri(**options).tap(OK, OK)


def test_it_opens_on_the_splash_and_goes_on_to_the_menu_in_two_seconds():
    jokeri = Jokeri()
    assert jokeri.shows("en/splash/opening")
    assert jokeri.wait(1999).shows("en/splash/opening")
    assert jokeri.wait(1).shows("en/menu/fresh")


@pytest.mark.parametrize("now", [0, 2**32 - 1000], ids=["plain", "as the clock wraps"])
def test_keys_do_not_put_off_the_tick(now):
    jokeri = in_a_game(now=now)
    pause = jokeri.app.session.pause
    for _ in range(200):
        jokeri.tap(DOWN).wait(10)
    assert pause - jokeri.app.session.pause == 80


def test_ticks_lost_to_a_slow_card_do_not_come_in_a_burst():
    jokeri = in_a_game()
    pause = jokeri.app.session.pause
    jokeri.card.delay_ms = 100
    jokeri.tap(BACK, OK)
    while not jokeri.app.playing:
        jokeri.wait(100)
    assert pause - jokeri.wait(25).app.session.pause <= 2


def test_it_redraws_only_when_the_picture_changes():
    jokeri = Jokeri().tap(OK)
    draws = jokeri.gui.draws
    assert jokeri.tap(LEFT, RIGHT).wait(1000).gui.draws == draws
    assert jokeri.tap(DOWN).gui.draws == draws + 1


def test_a_draw_that_was_not_asked_for_gives_the_whole_picture():
    assert Jokeri().tap(OK).redraw().shows("en/menu/fresh")


def test_the_firmware_is_asked_to_plot_only_the_ink():
    jokeri = Jokeri().tap(OK)
    assert jokeri.gui.plotted == jokeri.screen.histogram()[0] > 0


def test_each_direction_is_the_one_that_the_player_sees():
    jokeri = Jokeri().tap(OK)
    assert jokeri.tap(DOWN).shows("en/menu/fresh_on_quick_nines")
    assert jokeri.tap(UP, UP).shows("en/menu/fresh_on_about")
    assert jokeri.tap(UP, UP, OK, RIGHT).shows("en/rules/page-02")
    assert jokeri.tap(LEFT).shows("en/rules/page-01")


def test_a_held_direction_repeats():
    assert Jokeri().tap(OK, DOWN, DOWN, OK).hold(RIGHT, 600).shows("en/rules/page-05")


def test_a_held_ok_acts_once():
    assert Jokeri().hold(OK, 1000).shows("en/menu/fresh")


def test_back_in_the_menu_quits_and_writes_nothing():
    jokeri = Jokeri().tap(OK, BACK)
    assert (jokeri.has_quit, jokeri.card.files) == (True, {})


def test_holding_back_saves_and_quits_before_it_is_let_go():
    jokeri = in_a_game().press(BACK).wait(299)
    assert not jokeri.has_quit
    assert jokeri.wait(1).has_quit
    assert jokeri.restarted().tap(OK).shows("en/menu/saved")


def test_keeping_back_held_does_not_answer_the_question_that_it_raised():
    jokeri = in_a_game(card=card_with(capacity=0)).hold(BACK, 2000)
    assert jokeri.shows("en/notice/quitting_stay")
    assert jokeri.hold(BACK).has_quit


def test_the_hardware_seed_decides_the_deal():
    first, same, other = (in_a_game(seed=seed).game for seed in (5, 5, 6))
    assert first == same != other


def test_a_flood_of_keys_during_a_save_is_lost_without_harm():
    jokeri = in_a_game()
    game = jokeri.game
    jokeri.card.delay_ms = 50
    jokeri.tap(BACK, *[LEFT] * 30).wait(2000)
    assert jokeri.kernel.lost_messages > 0
    assert jokeri.tap(BACK).has_quit
    assert jokeri.restarted().game == game


def test_keys_are_answered_while_a_hard_bot_thinks():
    jokeri = Jokeri(card_with(settings=settings_file(bots=2))).tap(OK, DOWN, OK)
    thinking = codec().ffi.offsetof("Play", "thinking")
    for _ in range(100):
        if jokeri.tap(OK).wait(25).state[thinking]:
            break
    assert jokeri.state[thinking]
    assert jokeri.tap(UP).app.session.standings


def test_settings_outlast_a_restart():
    jokeri = Jokeri().tap(OK, UP, UP, OK, RIGHT, BACK, BACK)
    assert jokeri.has_quit
    assert jokeri.restarted().tap(OK).shows("ka/menu/fresh")


def test_a_popup_is_resumed_as_it_was_left():
    jokeri = Jokeri(card_with(fixture("flipper_joker_suit.sav"))).tap(OK, OK)
    loaded, left = jokeri.screen, jokeri.tap(RIGHT).screen
    assert jokeri.hold(BACK).restarted().tap(OK, OK).screen == left != loaded


def test_the_game_is_saved_by_the_time_that_a_result_is_in_view():
    jokeri = in_a_game()
    assert jokeri.card.files == {}
    while jokeri.app.session.screen != codec().lib.SCREEN_RESULT:
        jokeri.tap(RIGHT, OK).wait(25)
    assert jokeri.restarted().game == jokeri.game


def test_a_game_played_to_its_end_leaves_no_save():
    jokeri = Jokeri(card_with(fixture("38_card_last_deal.sav"))).tap(OK, OK)
    while jokeri.app.can_continue:
        assert set(jokeri.card.files) == set(GAME_FILES)
        jokeri.tap(OK).wait(25)
    assert jokeri.restarted().tap(OK).shows("en/menu/fresh")
    assert jokeri.card.files == {}


@pytest.mark.slow
def test_a_game_quit_and_resumed_at_every_move_is_the_same_each_time():
    jokeri, screens = Jokeri().tap(OK, DOWN, OK), set()
    while jokeri.game:
        # A millisecond out of step, so that no tick falls between the look and the quit.
        jokeri.wait(1).press(BACK).wait(299)
        game, picture = jokeri.game, jokeri.screen
        assert jokeri.wait(1).has_quit
        jokeri = jokeri.restarted().tap(OK, OK)
        assert (jokeri.game, jokeri.screen) == (game, picture)
        screens.add(jokeri.app.session.screen)
        jokeri.tap(RIGHT, OK).wait(25)
    assert len(screens) >= 5


@pytest.mark.slow
def test_every_scene_of_a_game_in_progress_is_resumed_as_its_golden():
    frames, app = [], goldframe.load(ROOT)
    run.run(find_config(ROOT), Selection(), None, run.Options(on_frame=frames.append))
    resumed, refused = [], []
    for rendered in filter(lambda rendered: rendered.state, frames):
        app.ffi.buffer(app.state)[:] = rendered.state
        scene = app.state.app
        if not (scene.playing and scene.can_continue) or scene.notice.request:
            continue
        card = card_with(codec().encode(scene.session), codec().encode(scene.settings))
        jokeri = Jokeri(card)
        if jokeri.notice:
            refused.append(rendered.frame)
            assert not app.lib.game_is_possible(app.ffi.addressof(scene.session, "game")), (
                rendered.frame
            )
        else:
            assert jokeri.tap(OK, OK).shows(str(rendered.frame)), rendered.frame
            resumed.append(rendered.frame)
    assert len(resumed) > 10 * len(refused)  # those whose totals are set directly
