#include "bots/worth.h"

#include "bots/ranks.h"

// A card is worth `top` if no card above it is out, and keeps `kept` 256ths of that for each one
// that is. It never falls below `floor`: a small trump can still ruff.
typedef struct {
    int16_t top;
    int16_t kept;
    int16_t floor;
} Curve;

// In a short hand the higher cards are mostly undealt, but the suit is seldom led. Sizes between
// one card and nine are interpolated.
typedef struct {
    Curve one_card;
    Curve nine_cards;
} Curves;

// Fitted by self-play.
static const Curves trump_curves = {{251, 236, 111}, {236, 153, 77}};
static const Curves side_curves = {{0, 176, 0}, {129, 35, 0}};
static const Curves no_trump_curves = {{168, 119, 0}, {280, 21, 0}};

// Each trump after the second outlasts somebody's, however small it is.
#define SHORT_TRUMPS 2
#define LONG_TRUMP_WORTH 87

static int16_t between(int32_t one_card, int32_t nine_cards, uint8_t size) {
    return (int16_t)(one_card + (nine_cards - one_card) * (size - 1) / (HAND_CAPACITY - 1));
}

static Curve curve_at(const Curves* curves, uint8_t size) {
    const Curve *one = &curves->one_card, *nine = &curves->nine_cards;
    return (Curve){
        .top = between(one->top, nine->top, size),
        .kept = between(one->kept, nine->kept, size),
        .floor = between(one->floor, nine->floor, size),
    };
}

static int32_t worth_of_suit(const Curve* curve, uint32_t held, uint32_t rivals) {
    int32_t sum = 0, worth = curve->top;
    for(uint32_t bit = 1u << RANK_ACE; held; bit >>= 1) {
        if(rivals & bit) {
            worth = worth * curve->kept >> 8;
        } else if(held & bit) {
            sum += worth > curve->floor ? worth : curve->floor;
            held ^= bit;
        }
    }
    return sum;
}

static int32_t worth_of_long_trumps(uint32_t held) {
    int32_t extra = ranks_count(held) - SHORT_TRUMPS;
    return extra > 0 ? extra * LONG_TRUMP_WORTH : 0;
}

int32_t worth_of_hand(const Position* position, uint8_t trump) {
    uint8_t size = position->deal->plan.size;
    Curve plain = curve_at(trump == SUIT_NONE ? &no_trump_curves : &side_curves, size);
    int32_t worth = position->hand->jokers * WORTH_TRICK;
    for(uint8_t suit = 0; suit < SUIT_COUNT; suit++) {
        uint32_t held = position->hand->ranks[suit];
        if(!held) continue;
        Curve curve = suit == trump ? curve_at(&trump_curves, size) : plain;
        worth += worth_of_suit(&curve, held, position_rivals(position, suit));
        if(suit == trump) worth += worth_of_long_trumps(held);
    }
    return worth;
}
