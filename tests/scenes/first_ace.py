from goldframe import scene

from ._words import OK, SEATS, THIRTY_EIGHT, TRADITIONAL

ROUND_AND_ROUND = ["9♦", "K♠", "Jk", "10♥", "7♣", "Q♦", "J♣", "8♠"]


@scene(each={"one_card": 1, "two_cards": 2, "a_round": 4, "into_the_second_round": 5})
def turning(table, shown):
    session = table.set_rules(TRADITIONAL).draw(" ".join([*ROUND_AND_ROUND, "A♠"])).app.session
    for _ in range(shown - 1):
        table.tick(session.pause)


@scene(each=SEATS)
def goes_to(table, seat):
    table.set_rules(TRADITIONAL).draw(" ".join([*ROUND_AND_ROUND[: 4 + seat], "A♥"])).press(OK)


@scene
def very_first_card(table):
    table.set_rules(THIRTY_EIGHT).draw("A♣")


@scene
def after_the_black_sixes(table):
    table.set_rules(THIRTY_EIGHT).draw("6♠ 6♣ A♦").press(OK)
