from goldframe import scene

from ._nines import south_sweeps_the_stage, west_is_marked
from ._words import ALL_THE_HEARTS, BACK, DOWN, HEARTS, LEFT, RIGHT, THIRTY_EIGHT, TRADITIONAL, UP


@scene
def before_any_score(table):
    table.deal(1).press(UP)


@scene(each={"5": 5, "9": 9, "15": 15})
def during_deal(table, number):
    """It opens with the deal in hand in view."""
    table.deal(number).press(UP)


@scene
def scrolled_one_line(table):
    table.deal(5).press(UP, DOWN)


@scene
def one_line_from_the_end(table):
    table.deal(24).press(UP, UP)


@scene
def whole_game(table):
    table.finish_game().press(UP, LEFT, LEFT, LEFT)
    yield from table.pages(RIGHT, lambda: table.app.session.scroll)


@scene
def quick_nines(table):
    """It all fits, so there are no arrows."""
    table.choose("quick_nines").deal(3).press(UP)


@scene
def widest_scores(table):
    table.choose("settings").press(DOWN, RIGHT, BACK)
    table.deal(9, south=ALL_THE_HEARTS).name_trump(HEARTS)
    table.bid(south=9, west=1, north=1, east=1).finish_deal().press(UP)


@scene
def extreme_totals(table):
    table.finish_game().set_totals(south=-12000, west=19600, north=-10, east=0).press(UP)


@scene
def west_has_two_marks(table):
    west_is_marked(table, THIRTY_EIGHT, 2).press(UP)


@scene
def west_has_a_score_struck(table):
    """So has East, whose score is shorter, and at the screen's edge."""
    west_is_marked(table, THIRTY_EIGHT, 3, east=1).press(UP)


@scene(each={"gained": TRADITIONAL, "gained_and_paid": THIRTY_EIGHT})
def premium(table, rules):
    south_sweeps_the_stage(table, rules, east=1).press(UP)


@scene
def premium_to_come(table):
    table.set_rules(TRADITIONAL).deal(8).press(UP)


@scene
def whole_game_of_26(table):
    table.set_rules(THIRTY_EIGHT).finish_game().press(UP, *[LEFT] * 4)
    yield from table.pages(RIGHT, lambda: table.app.session.scroll)


@scene
def keeps_its_own_rules(table):
    """The setting has changed, but the game in progress is still Traditional."""
    table.set_rules(TRADITIONAL).deal(3).press(BACK).set_rules(THIRTY_EIGHT)
    table.choose("continue").press(UP)
