"""What each key and the clock do on each screen."""

import pytest

from tests.jokeri.looking import frame, screen
from tests.scenes._words import (
    BACK,
    CARDS,
    DIAMONDS,
    DOWN,
    EAST,
    FIRST_BLIND_DEAL,
    FULL_HAND,
    HEARTS,
    LEFT,
    NO_TRUMP,
    NORTH,
    OK,
    RIGHT,
    SOUTH,
    UP,
    WEST,
)

KEYS = (UP, DOWN, LEFT, RIGHT, OK, BACK)


def wants_move(table):
    return table.lib.app_request(table.app) == table.lib.REQUEST_MOVE


def selected(table):
    card = table.game.hands[SOUTH].cards[table.app.session.cursor]
    return next(name for name, value in CARDS.items() if value == card)


def south_leads(table, trump=HEARTS):
    return table.deal(9, dealer=EAST, south=FULL_HAND).name_trump(trump).play_on(4).wait()


def south_follows(table):
    table.deal(9, dealer=NORTH, south=FULL_HAND, east="A♦").name_trump(HEARTS)
    return table.play_on(4).play("A♦")


def south_bids(table):
    return table.deal(5, dealer=SOUTH).bid(west=2, north=1, east=1)


IN_PLAY = {
    "stage": lambda table: table.deal(1),
    "turned_card": lambda table: table.deal(2),
    "trump_picker": lambda table: table.deal(10, dealer=EAST),
    "bot_bidding": lambda table: table.deal(2, dealer=SOUTH).wait(),
    "dial": lambda table: south_bids(table).press(UP),
    "own_turn": south_follows,
    "bot_playing": lambda table: south_leads(table).play("A♠"),
    "result": lambda table: table.deal(2).finish_deal(),
}
anywhere_in_play = pytest.mark.parametrize("reach", IN_PLAY.values(), ids=IN_PLAY)


# The menus


@pytest.mark.parametrize("key", KEYS)
def test_any_key_skips_the_splash(table, key):
    assert screen(table) == "splash"
    assert screen(table.press(key)) == "menu"


def test_the_splash_gives_way_after_two_seconds(table):
    assert screen(table.tick(79)) == "splash"
    assert screen(table.tick(1)) == "menu"


def test_the_menu_wraps_and_has_continue_only_with_a_game(table):
    lib = table.lib
    assert table.menu().press(UP).app.item == lib.MENU_ABOUT
    assert table.press(DOWN).app.item == lib.MENU_NEW_GAME
    assert table.deal().press(BACK).app.item == lib.MENU_CONTINUE
    assert table.press(UP).app.item == lib.MENU_ABOUT
    assert table.press(DOWN).app.item == lib.MENU_CONTINUE


@pytest.mark.parametrize("item", ["rules", "settings", "about"])
def test_back_returns_to_the_menu_row_that_was_chosen(table, item):
    menu = frame(table.point_at(item))
    assert screen(table.press(OK)) == item
    assert frame(table.press(BACK)) == menu


def test_back_in_the_menu_quits(table):
    assert table.lib.app_request(table.menu().press(BACK).app) == table.lib.REQUEST_QUIT


@pytest.mark.parametrize("keys", [(OK,), (BACK,), (DOWN, BACK), (DOWN, DOWN, OK)])
def test_a_saved_game_is_kept_unless_the_player_says_yes(table, keys):
    assert screen(table.deal(3).press(BACK).choose("new_game")) == "start_over"
    assert screen(table.press(*keys)) == "menu"
    assert table.game.finished == 2


def test_yes_starts_the_chosen_game_over_the_saved_one(table):
    table.deal(3).press(BACK).choose("quick_nines").press(DOWN, OK)
    assert (screen(table), table.game.finished, table.game.deal_count) == ("stage", 0, 4)


def test_left_and_right_change_the_selected_setting_and_wrap(table):
    lib, settings = table.lib, table.choose("settings").app.settings
    levels = [table.press(*keys).app.settings.bots for keys in [(UP, UP, RIGHT), (RIGHT,), (LEFT,)]]
    assert levels == [lib.BOT_HARD, lib.BOT_EASY, lib.BOT_HARD]
    assert (settings.language, settings.harsh) == (0, 0)


def test_the_language_row_goes_round_every_language_and_redraws_at_once(table):
    english = frame(table.choose("settings"))
    frames = [frame(table.press(RIGHT)) for _ in range(table.lib.gf_language_count)]
    assert len(set(frames)) == len(frames) > 1
    assert frames[-1] == english


def test_the_khishti_setting_applies_from_the_next_deal(table):
    table.deal(1).press(BACK).choose("settings").press(DOWN, RIGHT, BACK).choose("continue")
    assert table.finish_deal().game.deal.khishti == 200
    assert table.deal(2, dealer=SOUTH).game.deal.khishti == 500


# The rules


def test_the_rules_stop_at_the_top(table):
    top = frame(table.choose("rules"))
    assert frame(table.press(UP)) == frame(table.press(DOWN, LEFT)) == top


def test_a_page_of_the_rules_is_fourteen_lines(table):
    by_lines = frame(table.choose("rules").press(*[DOWN] * 14))
    assert frame(table.press(LEFT, RIGHT)) == frame(table.press(LEFT, OK)) == by_lines


@pytest.mark.parametrize("language_steps", [0, 1])
def test_the_rules_scroll_line_by_line_to_their_end_and_back(table, language_steps):
    table.choose("settings").press(*[RIGHT] * language_steps, BACK)
    frames = [frame(table.choose("rules"))]
    while (below := frame(table.press(DOWN))) != frames[-1]:
        frames.append(below)
    assert len(frames) > 256
    assert [frame(table.press(UP)) for _ in frames[1:]] == frames[-2::-1]


# Trump and bids


def test_the_trump_picker_wraps_round_to_no_trump(table):
    table.deal(10, dealer=EAST).press(LEFT, OK)
    assert (table.game.deal.trump, table.game.phase) == (NO_TRUMP, table.lib.PHASE_BID)


def test_bidding_opens_on_the_hand_where_left_and_right_leave_the_number_alone(table):
    session = south_bids(table).press(RIGHT, RIGHT).app.session
    assert (session.on_dial, session.cursor, session.bid) == (0, 2, 0)


def test_ok_on_the_hand_goes_to_the_number_without_bidding(table):
    assert south_bids(table).press(OK).app.session.on_dial
    assert table.game.deal.bids[SOUTH] == table.lib.BID_NONE


@pytest.mark.parametrize(("keys", "bid"), [((), 0), ((RIGHT, RIGHT), 2), ((LEFT,), 5)])
def test_up_moves_to_the_number_which_starts_at_zero_and_wraps(table, keys, bid):
    assert south_bids(table).press(UP, *keys, OK).game.deal.bids[SOUTH] == bid


def test_the_barred_bid_cannot_be_confirmed(table):
    before = frame(south_bids(table).press(UP, RIGHT))
    assert frame(table.press(OK)) == before
    assert table.game.deal.bids[SOUTH] == table.lib.BID_NONE


def test_down_returns_to_the_cards(table):
    on_the_hand = frame(south_bids(table))
    assert frame(table.press(UP)) != frame(table.press(DOWN)) == on_the_hand


def test_a_blind_deal_opens_on_the_number_and_stays_there(table):
    table.deal(FIRST_BLIND_DEAL, dealer=EAST).name_trump(HEARTS).wait().press(DOWN, RIGHT, OK)
    assert table.game.deal.bids[SOUTH] == 1


# The table


def test_right_moves_along_both_rows_of_the_hand_and_wraps(table):
    south_leads(table)
    assert [selected(table.press(RIGHT)) for _ in range(9)] == [*FULL_HAND.split()[1:], "Jk"]
    assert selected(table.press(LEFT)) == "9♣"


def test_the_selection_passes_over_cards_that_cannot_be_played(table):
    south_follows(table)
    assert [selected(table.press(RIGHT)) for _ in range(3)] == ["Q♦", "8♦", "Jk"]


def test_the_selection_starts_on_a_card_that_can_be_played(table):
    table.deal(2, dealer=NORTH, south="A♠ 7♣", east="K♣").play_on(4).play("K♣")
    assert selected(table) == "7♣"


def test_ok_plays_the_selected_card(table):
    assert south_follows(table).press(LEFT, OK).game.deal.trick.cards[SOUTH] == CARDS["8♦"]


@pytest.mark.parametrize(("keys", "call"), [((), "HIGH"), ((DOWN,), "LOW"), ((UP, UP), "HIGH")])
def test_a_following_joker_takes_or_underplays(table, keys, call):
    assert screen(south_follows(table).press(OK)) == "joker"
    assert table.press(*keys, OK).game.deal.trick.calls[SOUTH] == getattr(table.lib, f"CALL_{call}")


@pytest.mark.parametrize(
    ("trump", "keys", "call", "suit"),
    [
        (HEARTS, (OK, RIGHT, RIGHT, OK), "HIGH", DIAMONDS),
        (HEARTS, (DOWN, OK), "HIGH", HEARTS),
        (HEARTS, (UP, OK, LEFT, LEFT, OK), "LOW", DIAMONDS),
        (NO_TRUMP, (DOWN, OK, RIGHT, OK), "LOW", HEARTS),
    ],
    ids=["demand_suit", "demand_trump", "underplay", "no_trump_to_demand"],
)
def test_a_led_joker_makes_the_chosen_call(table, trump, keys, call, suit):
    trick = south_leads(table, trump).press(OK, *keys).game.deal.trick
    assert (trick.calls[SOUTH], trick.suit) == (getattr(table.lib, f"CALL_{call}"), suit)
    assert screen(table) == "table"


def test_back_leaves_the_joker_popups_one_at_a_time(table):
    hand = frame(south_leads(table))
    calls = frame(table.press(OK))
    assert frame(table.press(OK)) != calls
    assert [frame(table.press(BACK)), frame(table.press(BACK))] == [calls, hand]


# Pauses


def test_a_bot_moves_after_a_short_pause(table):
    assert not wants_move(south_leads(table).play("A♠").tick(23))
    assert wants_move(table.tick(1))


def test_ok_skips_a_bots_pause(table):
    assert wants_move(south_leads(table).play("A♠").press(OK))


def test_a_full_trick_stays_in_view_for_a_while(table):
    trick = south_leads(table).play_on(4).game.deal.trick
    table.tick(59)
    assert trick.count == 4
    table.tick(1)
    assert trick.count == 0


def test_the_result_waits_for_ok(table):
    assert screen(table.deal(1).finish_deal().tick(1000)) == "result"
    assert table.lib.app_request(table.press(OK).app) == table.lib.REQUEST_DECK


def test_a_stage_is_announced_before_its_first_deal_only(table):
    opening = []
    for number in range(1, 25):
        opening.append(screen(table.deal(number, dealer=(WEST + number) % 4)))
        table.finish_deal()
    assert [number for number, name in enumerate(opening, 1) if name == "stage"] == [1, 9, 13, 21]


# The standings, and leaving


@anywhere_in_play
@pytest.mark.parametrize("key", [BACK, OK])
def test_up_opens_the_standings_and_the_game_stands_still_under_them(table, reach, key):
    before = frame(reach(table))
    assert screen(table.press(UP)) == "standings"
    assert not wants_move(table.tick(200))
    assert frame(table.press(key)) == before


def test_the_standings_stop_at_their_ends(table):
    session = table.deal(1).press(UP, UP).app.session
    assert session.scroll == 0
    table.press(*[DOWN] * 40)
    assert session.scroll == 24 + 4 - table.lib.SHEET_PAGE


@anywhere_in_play
def test_back_goes_to_the_menu_and_continue_returns_to_the_same_picture(table, reach):
    before = frame(reach(table))
    assert screen(table.press(BACK).tick(200)) == "menu"
    assert frame(table.press(OK)) == before


def test_back_on_the_last_result_shows_who_won_first(table):
    assert screen(table.choose("quick_nines").deal(4).finish_deal().press(BACK)) == "game_over"
    assert screen(table.press(BACK)) == "menu"


def test_an_unknown_key_changes_nothing(table):
    assert screen(table.press(BACK + 1, 255)) == "splash"
