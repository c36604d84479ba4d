from goldframe import scene

from ._nines import south_sweeps_the_stage
from ._words import ALL_THE_HEARTS, EAST, HEARTS, NORTH, OK, SEATS, SOUTH, THIRTY_EIGHT, WEST

NAMES = list(SEATS)


def sweep_in_turn(table, *sweepers):
    """Quick Nines in which one seat sweeps each deal, and the others bid one."""
    table.choose("quick_nines")
    for dealer, sweeper in enumerate(sweepers):
        table.deal(dealer + 1, dealer=dealer, **{NAMES[sweeper]: ALL_THE_HEARTS}).name_trump(HEARTS)
        bidders = [(dealer + step) % 4 for step in (1, 2, 3, 4)]
        table.bid(**{NAMES[seat]: 9 if seat == sweeper else 1 for seat in bidders}).finish_deal()
    table.press(OK)


@scene(each=SEATS)
def winner(table, seat):
    sweep_in_turn(table, seat, seat, seat, NORTH if seat != NORTH else EAST)


@scene
def south_last(table):
    sweep_in_turn(table, EAST, NORTH, WEST, EAST)


@scene
def four_way_tie(table):
    """Equal totals rank by seat."""
    sweep_in_turn(table, EAST, NORTH, WEST, SOUTH)


@scene
def whole_pulka(table):
    table.finish_game()


@scene
def extreme_totals(table):
    table.finish_game().set_totals(south=-12000, west=0, north=19600, east=-11990)


@scene
def with_premiums(table):
    south_sweeps_the_stage(table, THIRTY_EIGHT, east=1).press(OK, OK, OK)
