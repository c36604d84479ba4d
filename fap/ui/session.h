// A game as the player has it before them: all that an exact resume needs, and nothing else.
// This is its flow from screen to screen; session_keys.h has what the keys do.
#pragma once

#include "game/game.h"
#include "ui/input.h"
#include "ui/screen.h"

// Plain data with no padding.
typedef struct {
    Game game;
    uint8_t screen;    // SCREEN_FIRST_ACE to SCREEN_GAME_OVER
    uint8_t pause;     // ticks until a bot may move, or a screen that only informs gives way
    uint8_t cursor;    // the selected place in South's hand
    uint8_t bid;       // the number on the dial
    uint8_t on_dial;   // 1 while the dial, not the hand, has focus
    uint8_t call;      // the selected row of the joker popup
    uint8_t on_suit;   // 1 once the joker popup has gone on to its suit picker
    uint8_t suit;      // selected in the trump picker or the joker's
    uint8_t standings; // 1 while the standings cover `screen`, which then stands still
    uint8_t scroll;    // the top line of the standings
    uint8_t to_turn;   // cards of the draw for first dealer that are yet to be shown
    uint8_t unused;    // zero, in place of padding
} Session;

void session_start(Session* session, uint8_t rules, uint8_t format);
// The SCREEN_* in view.
uint8_t session_screen(const Session* session);
// Whether the last deal has been scored, so that there is nothing left to save.
bool session_is_finished(const Session* session);
// Whether `screen` is waiting for some seat to move, or will be once the standings are closed.
bool session_screen_takes_move(const Session* session);
// Whether the screen in view is waiting for some seat to move.
bool session_awaits_move(const Session* session);
// Whether `screen` stays until OK is pressed, however many ticks pass.
bool session_screen_waits_for_ok(const Session* session);
// Whether the screen is waiting for South's trump, bid or card.
bool session_awaits_player(const Session* session);

bool session_wants_deck(const Session* session);
bool session_wants_move(const Session* session);
// `first_dealer` counts in a game's first deal only, and not if a deck is drawn for the dealer.
void session_deal(Session* session, const Deck* deck, uint8_t first_dealer, uint16_t khishti);
// Ignores an illegal move, and one that the screen in view does not show.
void session_move(Session* session, uint8_t seat, Move move);

void session_tick(Session* session);
// Ends the pause, and leaves a screen that is not waiting for a move. A draw for first dealer
// skips to its ace instead, if that is not yet in view.
void session_advance(Session* session);

// Whether the card at this place in South's hand is ruled out, on South's turn to play.
bool session_card_is_barred(const Session* session, uint8_t place);
// The sum of the bids less the number of tricks. On South's turn the dial counts as a bid.
int session_bid_balance(const Session* session);
