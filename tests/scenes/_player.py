"""Plays for `goldframe explore`. Each event is a call on the Table, with its decks and moves spelt
out, so that a failure can be pasted as a scene that needs no bot and no shuffle."""

from ._words import ALL_THE_HEARTS, BOTS, CARDS, KEYS, PIPS, SEATS, SOUTH

CARD_NAMES = {card: name for name, card in CARDS.items()}
OUTCOMES = ("done", "no_file", "no_card", "full", "damaged", "newer", "failed")
MOST_EVENTS = 6000
EVENTS_IN_A_STAGE = 900


def play(table, rng):
    """Most games skip to some deal and play a few, since a short failure shrinks best."""
    player = Player(table, rng)
    events = MOST_EVENTS if rng.random() < 0.05 else EVENTS_IN_A_STAGE if player.favourite else 300
    yield from player.open_game()
    for _ in range(events):
        yield from player.next_events()
        if table.lib.app_screen(table.app) == table.lib.SCREEN_GAME_OVER and rng.random() < 0.3:
            return


class Player:
    def __init__(self, table, rng):
        self.table, self.lib, self.rng = table, table.lib, rng
        self.session = table.ffi.addressof(table.app, "session")
        self.game = table.ffi.addressof(self.session, "game")
        self.whim = rng.choice((0, 0.02, 0.2, 0.7))  # how often a key is any key
        self.reckless = rng.random() < 0.5  # the other seats make any legal move
        # Premiums are rare by chance, so some Quick Nines deal one bot every trick.
        self.favourite = rng.choice(list(BOTS.values())) if rng.random() < 0.15 else None
        if self.favourite:
            self.whim, self.reckless = 0.02, False

    def open_game(self):
        yield "key", "ok"
        if self.rng.random() < 0.9:
            yield from self.change_settings()
        if self.favourite or self.rng.random() < 0.2:
            yield "key", "down"
        yield "key", "ok"
        if not self.favourite and self.rng.random() < 0.8:
            yield "skip_to", self.any_deal(), self.any_seat()

    def any_deal(self):
        """Now and then the last of a stage, which is where premiums come."""
        game = self.game
        deals = range(game.deal_count)
        if self.rng.random() < 0.15:
            plan = self.lib.rules_deal_plan
            deals = [deal for deal in deals if plan(game.rules, game.format, deal).left == 0]
        return self.rng.choice(deals) + 1

    def change_settings(self):
        """All but the first row, the language. Ends on the menu's first row, as it began."""
        rows = self.lib.MENU_SETTINGS - self.lib.MENU_NEW_GAME
        yield from [("key", "down")] * rows + [("key", "ok")]
        for _ in range(1, self.lib.SETTING_COUNT):
            yield from [("key", "down")] + [("key", "right")] * self.rng.randrange(3)
        yield from [("key", "back")] + [("key", "up")] * rows

    def next_events(self):
        lib, rng = self.lib, self.rng
        request = lib.app_request(self.table.app)
        if request == lib.REQUEST_QUIT:
            return [("restart",)]
        if request == lib.REQUEST_DECK:
            return [self.shuffle()]
        if request not in (lib.REQUEST_NOTHING, lib.REQUEST_MOVE):
            return [("storage", rng.choice(OUTCOMES[request <= lib.REQUEST_LOAD_GAME :]))]
        if rng.random() < self.whim:
            return [("hold_back",) if rng.random() < 0.01 else ("key", rng.choice(list(KEYS)))]
        if not self.table.app.playing or self.session.standings:
            return [("key", rng.choice(("ok", "ok", "down", "back")))]
        if not lib.session_awaits_move(self.session):
            return [("key", "ok") if rng.random() < 0.8 else ("tick", self.session.pause)]
        if self.game.turn == SOUTH:
            return [("key", rng.choice(("ok", "ok", "right", "right", "left", "down", "up")))]
        return [("move", self.any_move() if self.reckless else self.sensible_move())]

    def any_seat(self):
        return self.rng.choice(list(SEATS))

    def shuffle(self):
        deck = self.lib.rules_deck(self.game.rules)
        cards = [CARD_NAMES[card] for card in deck.cards[0 : deck.count]]
        self.rng.shuffle(cards)
        if self.favourite and self.game.phase == self.lib.PHASE_DEAL:
            cards = self.stacked(cards)
        return "deck", " ".join(cards), self.any_seat()

    def stacked(self, cards):
        """The favourite's hand is unbeatable, and a heart is turned."""
        hand = ALL_THE_HEARTS.split()
        rest = [card for card in cards if card not in (*hand, "7♥")]
        rest.insert(27 - self.game.deal.plan.kept, "7♥")
        first = (self.favourite - self.game.deal.dealer - 1) % 4
        for place, card in enumerate(hand):
            rest.insert(first + 4 * place, card)
        return rest

    def any_move(self):
        lib, game, rng = self.lib, self.game, self.rng
        if game.phase == lib.PHASE_TRUMP:
            return self.words_for(lib.move_trump(rng.randint(0, lib.SUIT_NONE)))
        if game.phase == lib.PHASE_BID:  # a barred bid is refused, and another is tried
            size = game.deal.plan.size
            return self.words_for(lib.move_bid(rng.choice((0, size, rng.randint(0, size)))))
        hand = game.hands[game.turn]
        card = rng.choice(
            [c for c in hand.cards[0 : hand.count] if lib.game_card_is_legal(game, c)]
        )
        call = rng.choice((lib.CALL_HIGH, lib.CALL_LOW))
        joker = lib.move_joker(call, rng.randrange(lib.SUIT_COUNT))
        return self.words_for(joker if card == lib.CARD_JOKER else lib.move_card(card))

    def sensible_move(self):
        view, bot = self.table.ffi.new("SeatView*"), self.table.ffi.new("Bot*")
        self.lib.view_from_game(view, self.game, self.game.turn)
        self.lib.bot_start(bot, view, self.lib.BOT_NORMAL, self.rng.getrandbits(32))
        while not self.lib.bot_think(bot, self.lib.BOT_SLICE):
            pass
        return self.words_for(self.lib.bot_move(bot))

    def words_for(self, move):
        if move.kind == self.lib.MOVE_TRUMP:
            return f"trump {[*PIPS, 'none'][move.suit]}"
        if move.kind == self.lib.MOVE_BID:
            return f"bid {move.bid}"
        if move.card != self.lib.CARD_JOKER:
            return CARD_NAMES[move.card]
        return f"Jk {'high' if move.call == self.lib.CALL_HIGH else 'low'} {PIPS[move.suit % 4]}"
