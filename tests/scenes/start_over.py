from goldframe import scene

from ._words import BACK, DOWN


@scene(each={"new_game": "new_game", "quick_nines": "quick_nines"})
def asks_before(table, item):
    table.deal().press(BACK).choose(item)


@scene
def yes_selected(table):
    table.deal().press(BACK).choose("new_game").press(DOWN)
