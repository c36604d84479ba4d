"""The driver that every scene is handed: it sits at all four seats and holds the keys.

It talks to the App inside the Play, below the layer that shuffles and asks the bots, so neither
has a say in any golden. Each action returns the table, so that actions chain.
"""

from ._words import BACK, CARDS, DOWN, EAST, KEYS, OK, PIPS, RIGHT, SEATS, UP


class Table:
    def __init__(self, app):
        self.lib, self.ffi = app.lib, app.ffi
        self.language = app.lang_index
        self.app = app.ffi.addressof(app.state, "app")
        self.game = self.app.session.game

    # Keys, ticks and files

    def press(self, *keys):
        for key in keys:
            self.lib.autoplay_press(self.app, key)
        return self

    def menu(self):
        """Skips the splash."""
        return self.press(OK) if self.app.screen == self.lib.SCREEN_SPLASH else self

    def point_at(self, item):
        """Selects a row of the menu, such as "quick_nines"."""
        self.menu()
        while self.app.item != getattr(self.lib, f"MENU_{item.upper()}"):
            self.press(DOWN)
        return self

    def choose(self, item):
        return self.point_at(item).press(OK)

    def set_rules(self, rules):
        """In the settings, for the next new game. Ends in the menu."""
        self.choose("settings").press(UP)
        while self.app.settings.rules != rules:
            self.press(RIGHT)
        return self.press(BACK)

    def restart(self):
        """Opens the app anew, so that it wants its settings and then its saved game."""
        self.lib.app_start(self.app, self.language)
        return self

    def press_unanswered(self, key):
        """Leaves what the key wants of storage for `storage` to answer."""
        return self._step(kind=self.lib.EVENT_KEY, key=key)

    def hold_back(self):
        return self._step(kind=self.lib.EVENT_BACK_HELD)

    def storage(self, *outcomes):
        """Answers the app's requests in turn, with outcomes such as "no_card"."""
        for outcome in outcomes:
            value = getattr(self.lib, f"STORAGE_{outcome.upper()}")
            self._step(kind=self.lib.EVENT_STORAGE, outcome=value)
        return self

    def recover_settings(self):
        """Opens the app anew, and answers that the settings came from their second copy."""
        settings = self.ffi.new("Settings*", self.app.settings)
        event = {"kind": self.lib.EVENT_STORAGE, "outcome": self.lib.STORAGE_RECOVERED}
        return self.restart()._step(**event, settings=settings)

    # The game

    def deal(self, number=1, *, dealer=EAST, turned="", **hands):
        """Plays on to that deal of the game in progress, or of a new pulka, and deals it.

        In a pulka, deals 1 to 9 have as many cards as their number. A hand is given by seat, as in
        south="A♠ 10♥ Jk"; cards that are not given come from a fixed pattern. `turned` is the
        card or cards turned for trump.
        """
        first_dealer = (dealer - number + 1) % 4
        self._play_until(number, first_dealer)
        event = self.ffi.new("Event*", {"kind": self.lib.EVENT_DECK, "seat": first_dealer})
        deck = event.deck.cards
        for seat, cards in hands.items():
            first = (SEATS[seat] - dealer - 1) % 4
            for place, card in enumerate(cards.split()):
                deck[first + 4 * place] = CARDS[card]
        plan = self.game.deal.plan
        for place, card in enumerate(turned.split(), 4 * plan.size - plan.kept):
            deck[place] = CARDS[card]
        self.lib.autoplay_fill_deck(self.ffi.addressof(event, "deck"), self.game.rules)
        self.lib.app_step(self.app, event)
        assert self.game.phase != self.lib.PHASE_DEAL, "a card is dealt twice"
        assert self.game.deal.dealer == dealer, "the deal has passed to another seat"
        return self

    def draw(self, cards):
        """Begins a game whose draw for first dealer turns these cards, and deals."""
        if not self.app.playing:
            self.choose("new_game")
        deck = {"cards": [CARDS[card] for card in cards.split()]}
        event = self.ffi.new("Event*", {"kind": self.lib.EVENT_DECK, "deck": deck})
        self.lib.autoplay_fill_deck(self.ffi.addressof(event, "deck"), self.game.rules)
        self.lib.app_step(self.app, event)
        assert self.game.draw.count == len(deck["cards"]), "the draw must end at its first ace"
        return self.deal(dealer=self.game.deal.dealer)

    def name_trump(self, suit):
        return self._make(self.lib.move_trump(suit), f"naming trump {suit}")

    def bid(self, **bids):
        """Bids in turn, as in bid(west=2, north=0)."""
        for seat, bid in bids.items():
            assert self.game.turn == SEATS[seat], f"it is not {seat}'s turn"
            self._make(self.lib.move_bid(bid), f"{seat}'s bid of {bid}")
        return self

    def play(self, *cards):
        """Plays in turn. A joker has its call, and if led a suit: "Jk high ♠", "Jk low"."""
        for card in cards:
            self._make(self._move_of(*card.split()), card)
        return self

    def play_on(self, moves):
        """Makes that many plain moves, whoever's they are and of whatever kind."""
        assert self.lib.autoplay_moves(self.app, moves), "the deal is over"
        return self

    def wait(self):
        """Lets the pauses pass, until some seat is to move or the deal's result is in view."""
        self.lib.autoplay_until_move(self.app)
        return self

    def finish_deal(self):
        self.lib.autoplay_until_result(self.app)
        return self

    def finish_game(self):
        self._play_until(None, EAST)
        return self

    def set_totals(self, **totals):
        """The one thing set directly: no short game reaches the extremes."""
        for seat, total in totals.items():
            self.game.totals[SEATS[seat]] = total
        return self

    # Single events, which `goldframe explore` prints. One that is out of place changes nothing

    def key(self, name):
        return self.press(KEYS[name])

    def tick(self, times=1):
        event = self.ffi.new("Event*", {"kind": self.lib.EVENT_TICK})
        for _ in range(times):
            self.lib.autoplay_send(self.app, event)
        return self

    def deck(self, cards, first_dealer):
        """Hands in a shuffled deck, top card first."""
        deck = [CARDS[card] for card in cards.split()]
        event = {"seat": SEATS[first_dealer], "deck": {"count": len(deck), "cards": deck}}
        return self._step(kind=self.lib.EVENT_DECK, **event)

    def move(self, words):
        """For whoever's turn it is: "trump ♥", "trump none", "bid 2", "K♠" or "Jk high ♠"."""
        first, *rest = words.split()
        if first == "trump":
            move = self.lib.move_trump([*PIPS, "none"].index(rest[0]))
        else:
            move = self.lib.move_bid(int(*rest)) if first == "bid" else self._move_of(first, *rest)
        if self.lib.app_request(self.app) != self.lib.REQUEST_DECK:
            self.lib.autoplay_make(self.app, move)
        return self

    def skip_to(self, number, first_dealer):
        """Plays plain deals until the deck of that one is wanted."""
        if (
            self.lib.app_request(self.app) == self.lib.REQUEST_DECK
            and number <= self.game.deal_count
        ):
            self.lib.autoplay_until_deal(self.app, number - 1, SEATS[first_dealer])
        return self

    # Pictures

    def pages(self, key, place):
        """Yields a frame, then presses the key, for as long as that changes `place()`."""
        before = None
        while before != (before := place()):
            yield
            self.press(key)

    def specimen(self, text, width=60, height=124, face="text", align="center", first_line=None):
        """A frame of the text alone. With `first_line`, its box is a scrolling one."""
        style = self.ffi.new("TextStyle*")
        style.face = getattr(self.lib, f"FACE_{face.upper()}")
        style.align = getattr(self.lib, f"ALIGN_{align.upper()}")
        if first_line is not None:
            style.scrolling, style.first_line = True, first_line
        pixels = self.ffi.new("uint8_t[]", self.lib.FRAME_BYTES)
        self.lib.specimen_draw(pixels, text.encode(), width, height, style[0])
        return pixels

    def _step(self, **event):
        self.lib.app_step(self.app, self.ffi.new("Event*", event))
        return self

    def _play_until(self, number, first_dealer):
        if not self.app.playing:
            self.choose("new_game")
        self.lib.autoplay_leave_result(self.app)
        index = number - 1 if number else self.game.deal_count
        self.lib.autoplay_until_deal(self.app, index, first_dealer)

    def _move_of(self, card, call=None, pip="♠"):
        if call is None:
            return self.lib.move_card(CARDS[card])
        return self.lib.move_joker(getattr(self.lib, f"CALL_{call.upper()}"), PIPS.index(pip))

    def _make(self, move, what):
        assert self.lib.autoplay_make(self.app, move), f"{what} is not a legal move"
        return self
