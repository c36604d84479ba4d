from goldframe import scene

from ._nines import south_sweeps_the_stage
from ._words import OK, THIRTY_EIGHT, TRADITIONAL


@scene
def south_alone(table):
    south_sweeps_the_stage(table, TRADITIONAL, west=1, north=1, east=1).press(OK)


@scene
def two_seats(table):
    """North trumps one of South's jokers, and so misses a pass."""
    south_sweeps_the_stage(table, TRADITIONAL, south=8).press(OK)


@scene
def west_pays_south(table):
    south_sweeps_the_stage(table, THIRTY_EIGHT, west=1, north=1, east=1).press(OK, OK)


@scene
def gained_and_paid(table):
    """West and North each earn one, and each pay one."""
    south_sweeps_the_stage(table, THIRTY_EIGHT, east=1).press(OK, OK)


@scene
def south_pays_east(table):
    south_sweeps_the_stage(table, THIRTY_EIGHT, south=8).press(OK)
