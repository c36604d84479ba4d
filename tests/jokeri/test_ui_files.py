"""The app's conversation with storage, the notices that come of it, and quitting."""

import pytest

from tests.jokeri.looking import name_of
from tests.scenes._table import Table
from tests.scenes._words import BACK, DOWN, OK, RIGHT, SOUTH, WEST

FAULTS = ("no_card", "full", "damaged", "newer", "failed")


def requested(table):
    return name_of(table.lib, "REQUEST_", table.lib.app_request(table.app))


def notice(table):
    """What failed and why, or None if no notice is in view."""
    if table.lib.app_screen(table.app) != table.lib.SCREEN_NOTICE:
        return None
    shown = table.app.notice
    return name_of(table.lib, "REQUEST_", shown.request), name_of(
        table.lib, "STORAGE_", shown.outcome
    )


def load(table, **contents):
    """Answers with settings= or session=. Returns whether the picture may have changed."""
    event = {"kind": table.lib.EVENT_STORAGE, "outcome": table.lib.STORAGE_DONE, **contents}
    return table.lib.app_step(table.app, table.ffi.new("Event*", event))


def saved_session(table):
    return table.ffi.new("Session*", table.app.session)


def end_deal(table, number):
    """Leaves the request that the end of the deal brings unanswered."""
    table.deal(number, dealer=number % 4).play_on(4 + 4 * number).press_unanswered(OK)
    return table


def change_a_setting(table):
    return table.choose("settings").press(DOWN, RIGHT)


# Loading


def test_the_app_opens_wanting_its_settings_and_then_its_game(table):
    assert requested(table.restart()) == "load_settings"
    assert requested(table.storage("no_file")) == "load_game"
    assert (requested(table.storage("no_file")), notice(table)) == ("nothing", None)


def test_loaded_settings_take_effect(table):
    settings = table.ffi.new("Settings*", {"language": 1, "harsh": 1, "bots": table.lib.BOT_HARD})
    assert load(table.restart(), settings=settings)
    assert table.app.settings.language == 1
    assert table.storage("no_file").deal().game.deal.khishti == 500


@pytest.mark.parametrize("field", ["language", "harsh", "bots", "rules"])
def test_settings_out_of_range_count_as_damaged(table, field):
    settings = table.ffi.new("Settings*", {field: 200})
    load(table.restart(), settings=settings)
    assert notice(table) == ("load_settings", "damaged")
    assert getattr(table.app.settings, field) != 200


def test_a_loaded_game_continues_exactly_where_it_was_saved(table):
    session = saved_session(table.deal(5).play_on(9).press(RIGHT))
    load(table.restart().storage("no_file"), session=session)
    table.menu().press(OK)
    assert table.app.playing
    assert table.ffi.buffer(saved_session(table))[:] == table.ffi.buffer(session)[:]


def test_a_finished_game_is_not_offered(table):
    session = saved_session(table.choose("quick_nines").finish_game())
    load(table.restart().storage("no_file"), session=session)
    assert not table.app.can_continue


@pytest.mark.parametrize("fault", FAULTS)
def test_each_failed_load_is_told_before_the_next_is_tried(table, fault):
    table.restart().storage(fault)
    assert (notice(table), requested(table)) == (("load_settings", fault), "nothing")
    assert notice(table.press_unanswered(OK).storage(fault)) == ("load_game", fault)
    assert notice(table.press(BACK)) is None


@pytest.mark.parametrize("fault", ["no_card", "damaged", "newer", "failed"])
def test_starting_over_an_unreadable_save_asks_first(table, fault):
    table.restart().storage("no_file", fault).press(OK).choose("new_game")
    assert table.lib.app_screen(table.app) == table.lib.SCREEN_START_OVER


def test_an_answer_that_nothing_asked_for_is_ignored(table):
    assert notice(table.storage("failed")) is None


# Saving


def test_settings_are_stored_on_leaving_them_and_only_if_changed(table):
    assert requested(table.choose("settings").press_unanswered(BACK)) == "nothing"
    assert requested(change_a_setting(table)) == "nothing"
    assert requested(table.press_unanswered(BACK)) == "store_settings"
    assert requested(table.storage("done").choose("settings").press_unanswered(BACK)) == "nothing"


def test_back_during_play_saves(table):
    assert requested(table.deal().press_unanswered(BACK)) == "save_game"
    assert (requested(table.storage("done")), notice(table)) == ("nothing", None)


def test_the_end_of_each_deal_saves(table):
    assert requested(end_deal(table, 1)) == "save_game"


def test_the_end_of_the_game_deletes_the_save(table):
    table.choose("quick_nines").deal(4).play_on(1 + 4 + 36).press_unanswered(OK)
    assert requested(table) == "delete_game"
    assert notice(table.storage("no_file")) is None
    assert requested(table.hold_back()) == "quit"


@pytest.mark.parametrize("fault", FAULTS)
def test_a_failed_save_is_told_and_the_game_can_still_be_continued(table, fault):
    assert notice(table.deal(2).press_unanswered(BACK).storage(fault)) == ("save_game", fault)
    assert table.press(OK).choose("continue").game.finished == 1
    assert table.app.playing


def test_failed_automatic_saves_are_told_once_but_one_asked_for_always(table):
    assert notice(end_deal(table, 1).storage("no_card")) == ("save_game", "no_card")
    assert notice(end_deal(table.press(OK), 2).storage("no_card")) is None
    assert notice(table.press_unanswered(BACK).storage("no_card")) == ("save_game", "no_card")


def test_no_bot_moves_under_a_notice(table):
    assert requested(table.deal(1, dealer=SOUTH).wait().press(OK)) == "move"
    assert requested(table.hold_back().storage("full")) == "nothing"
    assert (requested(table.press(OK)), table.game.turn) == ("move", WEST)


# Quitting


@pytest.mark.parametrize("item", ["rules", "settings", "about"])
def test_holding_back_quits_at_once_with_nothing_to_save(table, item):
    assert requested(table.choose(item).hold_back()) == "quit"


def test_holding_back_on_the_splash_gives_up_loading(table):
    assert requested(table.restart().hold_back()) == "quit"


def test_holding_back_saves_the_game_first(table):
    assert requested(table.deal().hold_back()) == "save_game"
    assert requested(table.storage("done")) == "quit"


def test_holding_back_stores_changed_settings_first(table):
    assert requested(change_a_setting(table).hold_back()) == "store_settings"
    assert requested(table.storage("done")) == "quit"


def test_quitting_tries_a_failed_save_again(table):
    table.deal().press_unanswered(BACK).storage("no_card").press(OK)
    assert requested(table.press_unanswered(BACK)) == "save_game"
    assert requested(table.storage("done")) == "quit"


@pytest.mark.parametrize("keys", [(OK,), (BACK,), (DOWN, BACK)])
def test_a_failed_save_holds_up_quitting_and_the_player_may_stay(table, keys):
    assert notice(table.deal().hold_back().storage("full")) == ("save_game", "full")
    assert (requested(table.press(*keys)), notice(table), table.app.playing) == ("nothing", None, 1)


def test_the_player_may_quit_in_spite_of_a_failed_save(table):
    assert requested(table.deal().hold_back().storage("full").press(DOWN, OK)) == "quit"


def test_holding_back_again_quits_in_spite_of_a_failed_save(table):
    assert requested(table.deal().hold_back().storage("full").hold_back()) == "quit"


def test_a_host_with_files_is_left_to_answer_for_them(app):
    app.lib.play_start_with_files(app.state, 0, 1)
    app.lib.play_tick(app.state)
    assert requested(Table(app)) == "load_settings"
