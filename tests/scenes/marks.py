from goldframe import scene

from ._nines import quick_nines, south_sweeps_the_stage, sweep, west_is_marked
from ._words import OK, THIRTY_EIGHT


@scene(each={"first": 1, "second": 2, "third": 3})
def west_gets_its(table, marks):
    """The third strikes out West's 900. South keeps a mark from the first deal."""
    west_is_marked(table, THIRTY_EIGHT, marks).press(OK)


@scene
def nothing_to_strike(table):
    """North has scored nothing, so its third mark is free. East gets its first."""
    quick_nines(table, THIRTY_EIGHT)
    sweep(table, "south", north=1)
    sweep(table, "south", north=1)
    sweep(table, "south", north=1, east=2).press(OK)


@scene
def three_seats_struck(table):
    """Each loses the 50 of its pass."""
    sweep(quick_nines(table, THIRTY_EIGHT), "east", east=8)
    for _ in range(3):
        sweep(table, "east", south=1, west=1, north=1)
    table.press(OK)


@scene
def before_a_premium(table):
    """The totals do not count it yet."""
    south_sweeps_the_stage(table, THIRTY_EIGHT, east=1).press(OK)
