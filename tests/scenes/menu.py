from goldframe import scene

from ._words import BACK

ITEMS = ("quick_nines", "rules", "settings", "about")


@scene
def fresh(table):
    """With nothing saved there is no Continue."""
    table.menu()


@scene(each={item: item for item in ITEMS})
def fresh_on(table, item):
    table.point_at(item)


@scene
def saved(table):
    table.deal().press(BACK)


@scene(each={"new_game": "new_game", "about": "about"})
def saved_on(table, item):
    table.deal().press(BACK).point_at(item)
