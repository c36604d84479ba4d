// Test-only: brings a game to a later point quickly, through the events that a host would send.
// Decks and moves follow fixed patterns, so no bot and no shuffle has a say in any golden.
#pragma once

#include "ui/app.h"

// The rule set's cards in an order that depends on `pattern` alone.
Deck autoplay_deck(uint8_t rules, uint32_t pattern);
// Puts the cards that `deck` lacks into its places that hold CARD_NONE.
void autoplay_fill_deck(Deck* deck, uint8_t rules);
// A legal move for the seat whose turn it is.
Move autoplay_move(const Game* game);

// Sends an event, and answers that whatever it wanted saved has been saved.
void autoplay_send(App* app, const Event* event);
void autoplay_press(App* app, uint8_t key);
// Makes a move for the seat whose turn it is, after whatever pauses. False if it is refused.
bool autoplay_make(App* app, Move move);

// Presses OK until some seat has a move to make. False if the deal ends first.
bool autoplay_until_move(App* app);
// Makes that many moves. False if the deal ends first.
bool autoplay_moves(App* app, int count);
// Plays on until the deal's result is in view.
void autoplay_until_result(App* app);
// Presses OK through a deal's result, and the marks and premiums that follow it.
void autoplay_leave_result(App* app);
// Plays whole deals until the deck of deal `index`, from 0, is wanted, or the game is over.
// A draw for first dealer is made to give `first_dealer` its ace.
void autoplay_until_deal(App* app, uint8_t index, uint8_t first_dealer);
