"""The .fap, on the emulated Flipper: its picture, keys, clock and quitting."""

from itertools import pairwise

import pytest

import goldframe
from cortex import ROOT
from goldframe.config.read import find_config
from goldframe.devices.flipper.launch import LAUNCH_MS
from goldframe.model.frame_id import Selection
from goldframe.run import run
from tests.jokeri.flipper_rig import (
    BACK,
    DOWN,
    LEFT,
    OK,
    RIGHT,
    UP,
    Jokeri,
    card_with,
    codec,
    fixture,
)
from tests.jokeri.saves_format import GAME_FILES, settings_file

pytestmark = [
    pytest.mark.slow,
    pytest.mark.xdist_group("fap"),
    pytest.mark.usefixtures("on_flipper"),
]


def in_a_game(**options):
    return Jokeri(**options).tap(OK, OK)


def test_it_opens_on_the_splash_and_goes_on_to_the_menu_in_two_seconds():
    jokeri = Jokeri()
    assert jokeri.shows("en/splash/opening")
    assert jokeri.wait(1999).shows("en/splash/opening")
    assert jokeri.wait(1).shows("en/menu/fresh")


@pytest.mark.parametrize("now", [None, 2**32 - 1000], ids=["plain", "as the clock wraps"])
def test_keys_do_not_put_off_the_tick(now):
    jokeri = in_a_game(now=now)
    pause = jokeri.app.session.pause
    for _ in range(200):
        jokeri.tap(DOWN)  # which takes 10 ms
    assert pause - jokeri.app.session.pause == 80


def test_ticks_lost_to_a_slow_card_do_not_come_in_a_burst():
    jokeri = in_a_game()
    jokeri.card.delay_ms = 100
    pause = jokeri.tap(BACK).app.session.pause
    jokeri.tap(OK).wait_until(lambda: jokeri.app.playing)
    assert pause - jokeri.wait(25).app.session.pause <= 2


def test_it_redraws_only_when_the_picture_changes():
    jokeri = Jokeri().tap(OK)
    draws = jokeri.arguments_of("canvas_draw_xbm")
    assert jokeri.tap(LEFT, RIGHT).wait(1000).arguments_of("canvas_draw_xbm") == draws
    assert len(jokeri.tap(DOWN).arguments_of("canvas_draw_xbm")) == len(draws) + 1


def test_a_draw_that_was_not_asked_for_gives_the_whole_picture():
    jokeri = Jokeri().tap(OK)
    frames, (view_port, *_) = (
        jokeri.machine.state.frames,
        jokeri.arguments_of("view_port_update")[0],
    )
    jokeri.call("view_port_update", view_port)
    assert (jokeri.wait(1).shows("en/menu/fresh"), jokeri.machine.state.frames) == (
        True,
        frames + 1,
    )


def test_the_callbacks_only_queue_a_key_without_waiting_and_blit_the_ink_under_the_mutex():
    jokeri = Jokeri()
    jokeri.calls.clear()
    assert [call.name for call in jokeri.press(OK).calls if not call.is_on_own_thread] == [
        *("furi_message_queue_put", "canvas_set_bitmap_mode", "furi_mutex_acquire"),
        *("canvas_draw_xbm", "furi_mutex_release", "canvas_set_bitmap_mode"),
    ]
    assert [words[2] for words in jokeri.arguments_of("furi_message_queue_put")] == [0]
    assert [words[1] for words in jokeri.arguments_of("canvas_set_bitmap_mode")] == [True, False]


class Watched(Jokeri):
    """At each call on its own thread, it notes the picture that the GUI's thread would blit."""

    def __init__(self):
        self.seen = []
        super().__init__()

    def note_call(self, name):
        super().note_call(name)
        if (blits := self.arguments_of("canvas_draw_xbm")) and self.calls[-1].is_on_own_thread:
            self.seen.append((name, self.machine.read(blits[0][5], 1024)))


def test_the_picture_changes_only_under_the_mutex_and_nothing_else_is_called_under_it():
    seen = Watched().tap(OK, DOWN, OK).wait(500).seen
    steps = {(one[0], other[0], one[1] != other[1]) for one, other in pairwise(seen)}
    assert {step for step in steps if step[2] or step[0] == "furi_mutex_acquire"} <= {
        ("furi_mutex_acquire", "furi_mutex_release", changed) for changed in (True, False)
    }
    assert ("furi_mutex_acquire", "furi_mutex_release", True) in steps


def test_nothing_is_freed_while_a_callback_can_still_run():
    names = [call.name for call in Jokeri().tap(OK, BACK).calls]
    first_freed = next(at for at, name in enumerate(names) if name.endswith("free"))
    assert names.index("gui_remove_view_port") < first_freed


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
    jokeri = in_a_game().press(BACK).wait(290)
    assert not jokeri.has_quit
    assert jokeri.wait(10).has_quit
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
    jokeri.card.delay_ms = 50
    game = jokeri.tap(BACK).game
    assert jokeri.tap(*[LEFT] * 15).lost_keys > 0
    assert jokeri.wait(2000).tap(BACK).has_quit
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


@pytest.mark.wide
def test_a_game_quit_and_resumed_at_every_move_is_the_same_each_time():
    jokeri, screens = Jokeri().tap(OK, DOWN, OK), set()
    while jokeri.game:
        # Timed so that no tick falls between the look and the quit.
        jokeri.wait(-(jokeri.machine.state.ms + 295 - LAUNCH_MS) % 25).press(BACK).wait(290)
        game, picture = jokeri.game, jokeri.screen
        assert jokeri.wait(10).has_quit
        jokeri = jokeri.restarted().tap(OK, OK)
        assert (jokeri.game, jokeri.screen) == (game, picture)
        screens.add(jokeri.app.session.screen)
        jokeri.tap(RIGHT, OK).wait(25)
    assert len(screens) >= 5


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
