#include "bots/guess.h"

#include <string.h>

#include "bots/bidding.h"
#include "bots/ranks.h"

// Each this much misfit halves the odds of a deal.
#define MISFIT_HALF_LIFE 24
// Anybody may bid oddly, so no bid makes a deal less likely than this much misfit does.
#define MISFIT_LIMIT (10 * MISFIT_HALF_LIFE)

// A card that a seat's play makes doubtful counts as this much misfit.
#define DOUBT 72

static void shuffle_in(Guess* guess, Card card, Rng* rng) {
    uint32_t place = rng_below(rng, guess->count + 1u);
    guess->cards[guess->count++] = guess->cards[place];
    guess->cards[place] = card;
}

// Whether another seat, as dealer, still holds the card that it showed for trump.
static bool dealer_holds_shown(const Guess* guess, const SeatView* view) {
    const Deal* deal = &view->deal;
    return deal->plan.kept && deal->dealer != view->seat &&
           !card_set_has(&guess->clues[deal->dealer].played, deal->turned);
}

static void shuffle_unseen(Guess* guess, const SeatView* view, Rng* rng) {
    CardSet unseen = view_live_cards(view);
    for(uint8_t i = 0; i < view->hand.count; i++)
        card_set_remove(&unseen, view->hand.cards[i]);
    if(dealer_holds_shown(guess, view)) card_set_remove(&unseen, view->deal.turned);
    for(uint8_t suit = 0; suit < SUIT_COUNT; suit++)
        for(uint32_t ranks = unseen.ranks[suit]; ranks; ranks &= ranks - 1)
            shuffle_in(guess, card_make(suit, ranks_lowest(ranks)), rng);
    for(uint8_t i = 0; i < unseen.jokers; i++)
        shuffle_in(guess, CARD_JOKER, rng);
}

static bool conflicts(const Guess* guess, uint8_t holder, Card card) {
    return holder != GUESS_STOCK && card_set_has(&guess->clues[holder].lacking, card);
}

static bool is_doubtful(const Guess* guess, uint8_t holder, Card card) {
    return holder != GUESS_STOCK && card_set_has(&guess->clues[holder].doubtful, card);
}

static void deal_unseen(Guess* guess, const SeatView* view) {
    const Deal* deal = &view->deal;
    memset(guess->holders, GUESS_STOCK, sizeof guess->holders);
    uint8_t next = 0;
    for(uint8_t step = 1; step < SEAT_COUNT; step++) {
        uint8_t seat = seat_after(view->seat, step);
        uint8_t held = deal->plan.size - deal->collected - (deal->trick.cards[seat] != CARD_NONE);
        if(seat == deal->dealer && dealer_holds_shown(guess, view)) {
            card_set_add(&guess->hands[seat], deal->turned);
            held--;
        }
        for(; held > 0; held--, next++) {
            guess->holders[next] = seat;
            card_set_add(&guess->hands[seat], guess->cards[next]);
            guess->conflicts += conflicts(guess, seat, guess->cards[next]);
        }
    }
}

// A blind bid says nothing of the hand.
static bool has_telling_bid(const Deal* deal, uint8_t holder) {
    return holder != GUESS_STOCK && !deal->plan.blind && deal->bids[holder] != BID_NONE;
}

static int16_t weigh(const Guess* guess, const Deal* deal, uint8_t holder) {
    if(!has_telling_bid(deal, holder)) return 0;
    CardSet as_dealt = guess->hands[holder];
    for(uint8_t suit = 0; suit < SUIT_COUNT; suit++)
        as_dealt.ranks[suit] |= guess->clues[holder].played.ranks[suit];
    as_dealt.jokers += guess->clues[holder].played.jokers;

    Position position = {.deal = deal, .hand = &as_dealt, .live = &guess->dealt, .seat = holder};
    int32_t misfit = bidding_misfit(&position);
    return (int16_t)(misfit < MISFIT_LIMIT ? misfit : MISFIT_LIMIT);
}

void guess_start(Guess* guess, const SeatView* view, Rng* rng) {
    const Deal* deal = &view->deal;
    memset(guess, 0, sizeof *guess);
    guess->dealt = view_dealt_cards(view);
    guess->hands[view->seat] = card_set_of(view->hand.cards, view->hand.count);
    clues_gather(guess->clues, deal);

    shuffle_unseen(guess, view, rng);
    deal_unseen(guess, view);
    for(uint8_t seat = 0; seat < SEAT_COUNT; seat++)
        if(seat != view->seat) guess->misfits[seat] = weigh(guess, deal, seat);
}

static void replace(Guess* guess, uint8_t place, Card card) {
    uint8_t holder = guess->holders[place];
    if(holder != GUESS_STOCK) {
        card_set_remove(&guess->hands[holder], guess->cards[place]);
        card_set_add(&guess->hands[holder], card);
    }
    guess->cards[place] = card;
}

static void swap(Guess* guess, uint8_t a, uint8_t b) {
    Card card = guess->cards[a];
    replace(guess, a, guess->cards[b]);
    replace(guess, b, card);
}

typedef bool Objection(const Guess* guess, uint8_t holder, Card card);

// How many more objections there would be if two cards changed places.
static int32_t added_by_swap(Objection* objects, const Guess* guess, uint8_t a, uint8_t b) {
    uint8_t holder_a = guess->holders[a], holder_b = guess->holders[b];
    Card card_a = guess->cards[a], card_b = guess->cards[b];
    return objects(guess, holder_a, card_b) + objects(guess, holder_b, card_a) -
           objects(guess, holder_a, card_a) - objects(guess, holder_b, card_b);
}

// True with odds of about one half to the power of added / MISFIT_HALF_LIFE.
static bool tolerates(Rng* rng, int32_t added) {
    if(added <= 0) return true;
    uint32_t odds = UINT32_MAX >> added / MISFIT_HALF_LIFE;
    odds -= odds / (2 * MISFIT_HALF_LIFE) * (uint32_t)(added % MISFIT_HALF_LIFE);
    return rng_next(rng) < odds;
}

bool guess_stir(Guess* guess, const SeatView* view, Rng* rng) {
    uint8_t a = (uint8_t)rng_below(rng, guess->count), b = (uint8_t)rng_below(rng, guess->count);
    uint8_t holder_a = guess->holders[a], holder_b = guess->holders[b];
    if(holder_a == holder_b) return false;
    int32_t more_conflicts = added_by_swap(conflicts, guess, a, b);
    if(more_conflicts > 0) return false;
    // Doubt and misfit are tried one after the other, so that most refusals need no weighing.
    bool mends = more_conflicts < 0;
    if(!mends && !tolerates(rng, DOUBT * added_by_swap(is_doubtful, guess, a, b))) return false;

    swap(guess, a, b);
    int16_t misfit_a = weigh(guess, &view->deal, holder_a);
    int16_t misfit_b = weigh(guess, &view->deal, holder_b);
    int32_t added = misfit_a + misfit_b - guess->misfits[holder_a] - guess->misfits[holder_b];
    if(mends || tolerates(rng, added)) {
        guess->misfits[holder_a] = misfit_a;
        guess->misfits[holder_b] = misfit_b;
        guess->conflicts = (uint8_t)(guess->conflicts + more_conflicts);
    } else {
        swap(guess, a, b);
    }
    return has_telling_bid(&view->deal, holder_a) || has_telling_bid(&view->deal, holder_b);
}
