#include "bots/position.h"

CardSet view_dealt_cards(const SeatView* view) {
    Deck deck = rules_deck(view->rules);
    CardSet cards = card_set_of(deck.cards, deck.count);
    const Deal* deal = &view->deal;
    if(deal->turned != CARD_NONE && !deal->plan.kept) card_set_remove(&cards, deal->turned);
    cards.jokers -= deal->skipped;
    return cards;
}

static void remove_played(CardSet* cards, const Trick* trick) {
    for(uint8_t seat = 0; seat < SEAT_COUNT; seat++)
        if(trick->cards[seat] != CARD_NONE) card_set_remove(cards, trick->cards[seat]);
}

CardSet view_live_cards(const SeatView* view) {
    CardSet cards = view_dealt_cards(view);
    for(uint8_t i = 0; i < view->deal.collected; i++)
        remove_played(&cards, &view->deal.past[i]);
    remove_played(&cards, &view->deal.trick);
    return cards;
}
