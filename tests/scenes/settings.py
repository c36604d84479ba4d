"""No scene changes the language: which one comes next depends on how many there are."""

from goldframe import scene

from ._words import DOWN, LEFT, RIGHT, RULE_SETS, UP


@scene
def language(table):
    table.choose("settings")


@scene
def khishti_mild(table):
    table.choose("settings").press(DOWN)


@scene
def khishti_harsh(table):
    table.choose("settings").press(DOWN, RIGHT)


@scene(each={"easy": (LEFT,), "normal": (), "hard": (RIGHT,)})
def bots(table, keys):
    table.choose("settings").press(DOWN, DOWN, *keys)


@scene(each=RULE_SETS)
def rules(table, rules):
    table.choose("settings").press(UP, *[RIGHT] * rules)
