from goldframe import scene

from ._words import BACK, DOWN, OK, RIGHT


def causes(*names):
    return {name: name for name in names}


@scene(each=causes("damaged", "newer"))
def settings_unread(table, cause):
    table.restart().storage(cause)


@scene(each=causes("no_card", "damaged", "newer", "failed"))
def game_unread(table, cause):
    table.restart().storage("no_file", cause)


@scene
def recovered(table):
    table.recover_settings()


@scene(each=causes("no_card", "full"))
def settings_unsaved(table, cause):
    table.choose("settings").press(DOWN, RIGHT).press_unanswered(BACK).storage(cause)


@scene(each=causes("no_card", "full", "failed"))
def game_unsaved(table, cause):
    table.deal().press_unanswered(BACK).storage(cause)


@scene
def save_undeleted(table):
    """The save is deleted as the last trick of the game is cleared away."""
    table.choose("quick_nines").deal(4).play_on(1 + 4 + 36)
    table.press_unanswered(OK).storage("failed")


@scene
def quitting_stay(table):
    table.deal().hold_back().storage("full")


@scene
def quitting_anyway(table):
    table.deal().hold_back().storage("no_card").press(DOWN)
