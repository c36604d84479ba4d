"""The words that scenes use for seats, keys, suits and cards, with their values in the C."""

SOUTH, WEST, NORTH, EAST = range(4)
SEATS = {"south": SOUTH, "west": WEST, "north": NORTH, "east": EAST}
BOTS = {"west": WEST, "north": NORTH, "east": EAST}

UP, DOWN, LEFT, RIGHT, OK, BACK = range(6)
KEYS = {"up": UP, "down": DOWN, "left": LEFT, "right": RIGHT, "ok": OK, "back": BACK}

SPADES, HEARTS, DIAMONDS, CLUBS, NO_TRUMP = range(5)
SUITS = {"spades": SPADES, "hearts": HEARTS, "diamonds": DIAMONDS, "clubs": CLUBS}
TRUMPS = {**SUITS, "none": NO_TRUMP}
PIPS = "♠♥♦♣"

RANKS = ("6", "7", "8", "9", "10", "J", "Q", "K", "A")
CARDS = {
    f"{rank}{pip}": suit << 4 | value
    for suit, pip in enumerate(PIPS)
    for value, rank in enumerate(RANKS, 6)
} | {"Jk": 0x40}
BLACK_SIXES = ("6♠", "6♣")  # in the 38-card deck alone

FLIPPER, TRADITIONAL, THIRTY_EIGHT = range(3)
RULE_SETS = {"flipper": FLIPPER, "traditional": TRADITIONAL, "38_card": THIRTY_EIGHT}

FIRST_BLIND_DEAL = 21

# Both rows of the hand at their most crowded: a joker, every suit, and three tens.
FULL_HAND = "Jk A♠ 10♠ K♥ 10♥ Q♦ 8♦ 10♣ 9♣"
# With hearts as trump, it takes every trick.
ALL_THE_HEARTS = "Jk Jk A♥ K♥ Q♥ J♥ 10♥ 9♥ 8♥"
