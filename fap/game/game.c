#include "game/game.h"

#include <string.h>

#include "game/ledger.h"

uint8_t deal_opener(const Deal* deal) {
    return seat_after(deal->dealer, 1);
}

uint8_t deal_bid_sum(const Deal* deal) {
    uint8_t sum = 0;
    for(uint8_t seat = 0; seat < SEAT_COUNT; seat++)
        if(deal->bids[seat] != BID_NONE) sum += deal->bids[seat];
    return sum;
}

uint8_t deal_barred_bid(const Deal* deal) {
    for(uint8_t seat = 0; seat < SEAT_COUNT; seat++)
        if((deal->bids[seat] == BID_NONE) != (seat == deal->dealer)) return BID_NONE;
    uint8_t sum = deal_bid_sum(deal);
    return sum <= deal->plan.size ? deal->plan.size - sum : BID_NONE;
}

static void enter(Game* game, uint8_t phase, uint8_t turn) {
    game->phase = phase;
    game->turn = turn;
}

static void await_deck(Game* game, uint8_t index, uint8_t dealer) {
    Deal* deal = &game->deal;
    memset(deal, 0, sizeof *deal);
    memset(deal->bids, BID_NONE, sizeof deal->bids);
    deal->plan = rules_deal_plan(game->rules, game->format, index);
    deal->dealer = dealer;
    deal->trump = SUIT_NONE;
    deal->trick = trick_start(deal_opener(deal));
    deal->trick.trumpable = rules_have(game->rules, TRAIT_TRUMPABLE_DEMAND);
    game->deal_index = index;
    enter(game, PHASE_DEAL, SEAT_NONE);
}

bool game_start(Game* game, uint8_t rules, uint8_t format, uint8_t first_dealer) {
    if(rules >= RULES_COUNT || format >= FORMAT_COUNT || first_dealer >= SEAT_COUNT) return false;
    memset(game, 0, sizeof *game);
    game->rules = rules;
    game->format = format;
    game->deal_count = rules_deal_count(rules, format);
    bool draws = rules_have(rules, TRAIT_FIRST_ACE);
    await_deck(game, 0, draws ? SEAT_SOUTH : first_dealer);
    if(draws) enter(game, PHASE_DRAW, SEAT_NONE);
    return true;
}

bool game_draw(Game* game, const Deck* deck) {
    if(game->phase != PHASE_DRAW || !rules_deck_is_valid(game->rules, deck)) return false;
    uint8_t ace = 0;
    while(card_rank(deck->cards[ace]) != RANK_ACE)
        ace++;
    game->draw.count = ace + 1;
    memcpy(game->draw.cards, deck->cards, game->draw.count);
    await_deck(game, 0, seat_after(SEAT_SOUTH, ace));
    return true;
}

static void turn_trump(Game* game, const Deck* deck) {
    Deal* deal = &game->deal;
    uint8_t place = deal->plan.size * SEAT_COUNT - deal->plan.kept;
    if(rules_have(game->rules, TRAIT_SKIPPED_JOKERS))
        for(; deck->cards[place] == CARD_JOKER && place + 1 < deck->count; place++)
            deal->skipped++;
    deal->turned = deck->cards[place];
    deal->trump = card_suit(deal->turned);
}

bool game_deal(Game* game, const Deck* deck, uint16_t khishti) {
    if(game->phase != PHASE_DEAL || !rules_deck_is_valid(game->rules, deck)) return false;
    if(khishti != KHISHTI_MILD && khishti != KHISHTI_HARSH) return false;

    Deal* deal = &game->deal;
    uint8_t opener = deal_opener(deal);
    uint8_t dealt = deal->plan.size * SEAT_COUNT;
    for(uint8_t i = 0; i < dealt; i++)
        hand_add(&game->hands[seat_after(opener, i)], deck->cards[i]);
    if(!deal->plan.named) turn_trump(game, deck);
    if(!rules_have(game->rules, TRAIT_MARKS)) deal->khishti = khishti;
    enter(game, deal->plan.named ? PHASE_TRUMP : PHASE_BID, opener);
    return true;
}

bool game_card_is_legal(const Game* game, Card card) {
    if(game->phase != PHASE_PLAY || !card_is_valid(card)) return false;
    const Hand* hand = &game->hands[game->turn];
    CardSet held = card_set_of(hand->cards, hand->count);
    CardSet legal = trick_legal_cards(&game->deal.trick, game->deal.trump, &held);
    return card_set_has(&legal, card);
}

static bool call_is_complete(const Trick* trick, Move move) {
    if(move.card != CARD_JOKER) return true;
    if(move.call != CALL_HIGH && move.call != CALL_LOW) return false;
    return trick->count > 0 || move.suit < SUIT_COUNT;
}

bool game_move_is_legal(const Game* game, uint8_t seat, Move move) {
    const Deal* deal = &game->deal;
    if(seat != game->turn) return false;
    switch(move.kind) {
    case MOVE_TRUMP:
        return game->phase == PHASE_TRUMP && move.suit <= SUIT_NONE;
    case MOVE_BID:
        return game->phase == PHASE_BID && move.bid <= deal->plan.size &&
               move.bid != deal_barred_bid(deal);
    case MOVE_CARD:
        return game_card_is_legal(game, move.card) && call_is_complete(&deal->trick, move);
    default:
        return false;
    }
}

static void name_trump(Game* game, uint8_t suit) {
    game->deal.trump = suit;
    enter(game, PHASE_BID, game->turn);
}

static void make_bid(Game* game, uint8_t bid) {
    bool last = game->turn == game->deal.dealer;
    game->deal.bids[game->turn] = bid;
    enter(game, last ? PHASE_PLAY : PHASE_BID, seat_after(game->turn, 1));
}

static void play_card(Game* game, Move move) {
    Trick* trick = &game->deal.trick;
    hand_remove(&game->hands[game->turn], move.card);
    trick_play(trick, game->deal.trump, move);
    if(trick->count < SEAT_COUNT) {
        enter(game, PHASE_PLAY, trick_turn(trick));
    } else {
        game->deal.took[trick->winner]++;
        enter(game, PHASE_COLLECT, SEAT_NONE);
    }
}

bool game_move(Game* game, uint8_t seat, Move move) {
    if(!game_move_is_legal(game, seat, move)) return false;
    if(move.kind == MOVE_TRUMP)
        name_trump(game, move.suit);
    else if(move.kind == MOVE_BID)
        make_bid(game, move.bid);
    else
        play_card(game, move);
    return true;
}

bool game_collect(Game* game) {
    if(game->phase != PHASE_COLLECT) return false;
    Deal* deal = &game->deal;
    deal->past[deal->collected++] = deal->trick;
    deal->trick = trick_after(&deal->trick);
    if(deal->collected == deal->plan.size) {
        ledger_enter_deal(game);
        enter(game, PHASE_SCORED, SEAT_NONE);
    } else {
        enter(game, PHASE_PLAY, deal->trick.leader);
    }
    return true;
}

bool game_next_deal(Game* game) {
    if(game->phase != PHASE_SCORED) return false;
    if(game->finished == game->deal_count)
        enter(game, PHASE_OVER, SEAT_NONE);
    else
        await_deck(game, game->finished, seat_after(game->deal.dealer, 1));
    return true;
}

bool game_hands_unseen(const Game* game) {
    return game->deal.plan.blind && game->phase < PHASE_PLAY;
}

static uint8_t place_of(const Game* game, uint8_t seat) {
    uint8_t ahead = 0;
    for(uint8_t other = 0; other < SEAT_COUNT; other++) {
        int32_t theirs = game->totals[other], ours = game->totals[seat];
        if(theirs > ours || (theirs == ours && other < seat)) ahead++;
    }
    return ahead;
}

uint8_t game_seat_in_place(const Game* game, uint8_t place) {
    for(uint8_t seat = 0; seat < SEAT_COUNT; seat++)
        if(place_of(game, seat) == place) return seat;
    return SEAT_NONE;
}
