from goldframe import scene

from ._words import (
    ALL_THE_HEARTS,
    DIAMONDS,
    EAST,
    FULL_HAND,
    HEARTS,
    LEFT,
    NO_TRUMP,
    NORTH,
    PIPS,
    RIGHT,
    SEATS,
    SOUTH,
    SPADES,
    SUITS,
    THIRTY_EIGHT,
    TRADITIONAL,
    WEST,
)


def nine_cards(table, dealer=SOUTH, trump=SPADES, **hands):
    """Bid and ready for the lead."""
    return (
        table.deal(12, dealer=dealer, south=FULL_HAND, **hands).name_trump(trump).play_on(4).wait()
    )


@scene(each=SEATS)
def dealer(table, seat):
    """The seat on the dealer's left is about to lead."""
    table.deal(5, dealer=seat).play_on(4).wait()


@scene(each=SEATS)
def dealer_leads(table, seat):
    """The dealer has trumped the first trick, and so has both marks."""
    names = list(SEATS)
    hands = ("A♥ K♥", "7♠ 8♠", "9♠ J♠", "Q♠ K♠")
    table.deal(2, dealer=seat, turned="6♥", **{names[(seat + n) % 4]: hands[n] for n in range(4)})
    table.play_on(4).play("7♠", "9♠", "Q♠", "K♥").wait().play("A♥")


@scene(each=SEATS)
def trick_taken_by(table, seat):
    cards = ["10♣", "Q♣", "7♣"]
    cards.insert(seat, "A♣")
    table.deal(3, turned="9♦", **dict(zip(SEATS, cards, strict=True))).play_on(4).play(*cards)


@scene
def one_card(table):
    table.deal(1, south="K♦", turned="9♣").play_on(4).wait()


@scene
def last_trick(table):
    """South's hand is empty."""
    table.deal(8, dealer=WEST).play_on(4 + 32)


@scene(each={f"{cards}_cards": cards for cards in (2, 3, 4, 6, 7, 8)})
def south_leads_from(table, cards):
    table.deal(cards).play_on(4).wait()


@scene(
    each={
        "first": 0,
        "second": 1,
        "end_of_top_row": 4,
        "start_of_bottom_row": 5,
        "ten": 7,
        "last": 8,
    }
)
def nine_cards_on(table, place):
    nine_cards(table, dealer=EAST).press(*[RIGHT] * place)


@scene
def no_trump(table):
    nine_cards(table, trump=NO_TRUMP, west="7♦", north="A♦").play("7♦", "A♦")


@scene
def must_follow_suit(table):
    """Only the hearts and the joker keep their frames."""
    nine_cards(table, west="7♥", north="A♥", east="9♥").play("7♥", "A♥", "9♥").press(RIGHT)


@scene
def must_trump(table):
    table.deal(4, dealer=NORTH, south="A♠ 9♥ 6♥ K♣", east="J♦", turned="Q♥").play_on(4).play("J♦")


@scene
def free_to_discard(table):
    table.deal(3, dealer=NORTH, south="A♠ 8♠ K♣", east="J♦", turned="Q♥").play_on(4).play("J♦")


@scene
def south_has_played(table):
    nine_cards(table, dealer=EAST, trump=DIAMONDS).play("10♣")


@scene(each=SUITS)
def joker_demands(table, suit):
    """South must give up the highest card of the suit, or the other joker."""
    nine_cards(table, dealer=NORTH, trump=HEARTS, east="Jk").play(f"Jk high {PIPS[suit]}").press(
        LEFT
    )


@scene
def joker_led_low(table):
    nine_cards(table, west="Jk", north="A♦").play("Jk low ♦", "A♦")


@scene(each={"takes": "Jk high", "underplays": "Jk low"})
def following_joker(table, joker):
    nine_cards(table, west="A♥", north="Jk", east="9♥").play("A♥", joker, "9♥", "10♥")


@scene
def high_joker_beats_low(table):
    nine_cards(table, west="Jk", north="A♥", east="Q♥ 9♥").play("Jk low ♥", "A♥", "9♥", "Jk high")


@scene
def led_joker_wins(table):
    table.deal(1, south="Jk", west="A♥", north="K♠", east="Jk", turned="7♥").play_on(4)
    table.play("Jk high ♥", "A♥", "K♠", "Jk low")


@scene
def nine_of_nine(table):
    table.deal(9, south=ALL_THE_HEARTS).name_trump(HEARTS)
    table.bid(south=9, west=9, north=9, east=9).play_on(36)


@scene
def quick_nines(table):
    table.choose("quick_nines").deal(2, dealer=WEST).play_on(1 + 4 + 14)


@scene(each={"traditional": TRADITIONAL, "38_card": THIRTY_EIGHT})
def demand_is_trumped(table, rules):
    """In the Traditional rules alone, East's ten of trumps beats the joker."""
    table.set_rules(rules).deal(1, south="Jk", west="A♠", north="6♥", east="10♥", turned="7♥")
    table.play_on(4).play("Jk high ♠", "A♠", "6♥", "10♥")


@scene
def all_four_sixes(table):
    table.set_rules(THIRTY_EIGHT).deal(26, south="6♠ 6♥ 6♦ 6♣", turned="A♦").play_on(4).wait()
