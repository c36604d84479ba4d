from goldframe import scene

from ._words import OK, THIRTY_EIGHT, TRADITIONAL


@scene(each={"rising": 1, "nines": 9, "falling": 13, "blind": 21})
def begins(table, deal):
    table.deal(deal)


@scene
def quick_nines(table):
    table.choose("quick_nines").deal()


@scene
def traditional_ends_with_open_nines(table):
    table.set_rules(TRADITIONAL).deal(21)


@scene(each={"second": 9, "last": 22})
def five_nines(table, deal):
    table.set_rules(THIRTY_EIGHT).deal(deal)


@scene
def five_quick_nines(table):
    table.set_rules(THIRTY_EIGHT).choose("quick_nines").deal().press(OK, OK)
