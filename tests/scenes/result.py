from goldframe import scene

from ._nines import south_sweeps_the_stage, west_is_marked
from ._words import ALL_THE_HEARTS, BACK, DOWN, HEARTS, RIGHT, THIRTY_EIGHT


@scene
def first_deal(table):
    """A sweep of one trick, two passes, and a khishti."""
    table.deal(1, south="A♥", turned="6♥").bid(south=1, west=0, north=1, east=0).finish_deal()


@scene
def exact_over_and_under(table):
    """South takes two as bid, West one unbid, and North one of the two that it bid."""
    table.deal(
        4,
        south="A♠ K♠ 7♥ 7♦",
        west="A♥ 7♠ 8♠ 8♦",
        north="A♦ 9♠ 10♠ 8♥",
        east="J♠ Q♠ 9♥ 9♦",
        turned="7♣",
    )
    table.bid(south=2, west=0, north=2, east=1)
    table.play("A♠", "7♠", "9♠", "J♠").play("K♠", "8♠", "10♠", "Q♠")
    table.play("7♥", "A♥", "8♥", "9♥").play("8♦", "A♦", "9♦", "7♦").wait()


@scene
def sweep_of_nine(table):
    table.deal(9, south=ALL_THE_HEARTS).name_trump(HEARTS)
    table.bid(south=9, west=2, north=0, east=1).finish_deal()


@scene
def nine_taken_of_eight_bid(table):
    table.deal(9, south="A♥ K♥ Q♥ J♥ 10♥ 9♥ 8♥ 7♥ 6♥").name_trump(HEARTS)
    table.bid(south=8, west=0, north=0, east=0).finish_deal()


@scene
def harsh_khishti(table):
    table.choose("settings").press(DOWN, RIGHT, BACK)
    table.deal(9, south=ALL_THE_HEARTS).name_trump(HEARTS)
    table.bid(south=9, west=9, north=9, east=9).finish_deal()


@scene
def last_deal(table):
    table.deal(24).finish_deal()


@scene
def quick_nines(table):
    table.choose("quick_nines").deal(2).finish_deal()


@scene
def extreme_totals(table):
    table.deal(24).finish_deal().set_totals(south=19600, west=-12000, north=0, east=-380)


@scene
def before_a_strike(table):
    """West's khishti scores 0, and its total still has the 900 that it is about to lose."""
    west_is_marked(table, THIRTY_EIGHT, 3)


@scene
def before_a_premium(table):
    """The totals do not count it yet."""
    south_sweeps_the_stage(table, THIRTY_EIGHT, east=1)


@scene
def last_of_26(table):
    table.set_rules(THIRTY_EIGHT).deal(26).finish_deal()
