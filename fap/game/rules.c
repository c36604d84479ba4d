#include "game/rules.h"

#include <string.h>

#define QUICK_NINES_SET 1

// The prices that all rule sets share.
#define MISS_PER_TRICK 10
#define SWEEP_PER_TRICK 100
#define EXACT_ZERO 50

typedef struct {
    uint8_t deals;
    uint8_t first_size;
    int8_t step; // what each deal adds to the size of the one before
    bool blind;
    bool named;
    bool kept;
} SetPlan;

typedef struct {
    uint8_t exact_per_trick;
    uint8_t exact_bonus;
} Scoring;

typedef struct {
    uint8_t lowest_ranks[SUIT_COUNT]; // each suit runs from here to its ace
    SetPlan sets[SET_COUNT];
    Scoring scoring;
    uint8_t traits; // TRAIT_*
} RuleSet;

// The jokers stand in for the black sixes.
#define DECK_OF_36 {RANK_SIX + 1, RANK_SIX, RANK_SIX, RANK_SIX + 1}
#define DECK_OF_38 {RANK_SIX, RANK_SIX, RANK_SIX, RANK_SIX}

#define RISING {.deals = 8, .first_size = 1, .step = 1}
#define FALLING {.deals = 8, .first_size = 8, .step = -1}
#define NINES(count, ...) {.deals = count, .first_size = 9, __VA_ARGS__}

#define FIFTIES {.exact_per_trick = 50, .exact_bonus = 50}
#define HUNDREDS {.exact_per_trick = 100}

static const RuleSet rule_sets[RULES_COUNT] = {
    [RULES_FLIPPER] =
        {
            .lowest_ranks = DECK_OF_36,
            .sets =
                {RISING, NINES(4, .named = true), FALLING, NINES(4, .named = true, .blind = true)},
            .scoring = FIFTIES,
        },
    [RULES_TRADITIONAL] =
        {
            .lowest_ranks = DECK_OF_36,
            .sets = {RISING, NINES(4, .kept = true), FALLING, NINES(4, .kept = true)},
            .scoring = FIFTIES,
            .traits = TRAIT_FIRST_ACE | TRAIT_TRUMPABLE_DEMAND | TRAIT_PREMIUM,
        },
    [RULES_38_CARD] =
        {
            .lowest_ranks = DECK_OF_38,
            .sets = {RISING, NINES(5, .kept = false), FALLING, NINES(5, .kept = false)},
            .scoring = HUNDREDS,
            .traits = TRAIT_FIRST_ACE | TRAIT_SKIPPED_JOKERS | TRAIT_PREMIUM |
                      TRAIT_NEIGHBOUR_PAYS | TRAIT_MARKS,
        },
};

bool rules_have(uint8_t rules, uint8_t trait) {
    return (rule_sets[rules].traits & trait) != 0;
}

static uint8_t deals_in_set(uint8_t rules, uint8_t format, uint8_t set) {
    if(format == FORMAT_QUICK_NINES && set != QUICK_NINES_SET) return 0;
    return rule_sets[rules].sets[set].deals;
}

uint8_t rules_deal_count(uint8_t rules, uint8_t format) {
    uint8_t count = 0;
    for(uint8_t set = 0; set < SET_COUNT; set++)
        count += deals_in_set(rules, format, set);
    return count;
}

DealPlan rules_deal_plan(uint8_t rules, uint8_t format, uint8_t deal) {
    uint8_t set = 0;
    for(; set < SET_COUNT && deal >= deals_in_set(rules, format, set); set++)
        deal -= deals_in_set(rules, format, set);
    if(set == SET_COUNT) return (DealPlan){0};

    const SetPlan* plan = &rule_sets[rules].sets[set];
    return (DealPlan){
        .size = (uint8_t)(plan->first_size + plan->step * deal),
        .set = set,
        .place = deal,
        .left = (uint8_t)(plan->deals - deal - 1),
        .blind = plan->blind,
        .named = plan->named,
        .kept = plan->kept,
    };
}

Deck rules_deck(uint8_t rules) {
    Deck deck = {0};
    while(deck.count < JOKER_COUNT)
        deck.cards[deck.count++] = CARD_JOKER;
    for(uint8_t suit = 0; suit < SUIT_COUNT; suit++)
        for(uint8_t rank = RANK_ACE; rank >= rule_sets[rules].lowest_ranks[suit]; rank--)
            deck.cards[deck.count++] = card_make(suit, rank);
    return deck;
}

bool rules_deck_is_valid(uint8_t rules, const Deck* deck) {
    Deck whole = rules_deck(rules);
    if(deck->count != whole.count) return false;
    for(uint8_t i = 0; i < deck->count; i++)
        if(!card_is_valid(deck->cards[i])) return false;

    // With the counts equal, a repeated card shows as a missing one.
    CardSet wanted = card_set_of(whole.cards, whole.count);
    CardSet given = card_set_of(deck->cards, deck->count);
    return memcmp(&wanted, &given, sizeof wanted) == 0;
}

uint8_t rules_outcome(uint8_t size, uint8_t bid, uint8_t took) {
    if(took == bid) return bid == size ? OUTCOME_SWEEP : OUTCOME_EXACT;
    return took == 0 ? OUTCOME_KHISHTI : OUTCOME_MISS;
}

int16_t rules_score(uint8_t rules, uint8_t size, uint8_t bid, uint8_t took, uint16_t khishti) {
    const Scoring* scoring = &rule_sets[rules].scoring;
    switch(rules_outcome(size, bid, took)) {
    case OUTCOME_KHISHTI:
        return rules_have(rules, TRAIT_MARKS) ? 0 : (int16_t)-khishti;
    case OUTCOME_SWEEP:
        return (int16_t)(SWEEP_PER_TRICK * took);
    case OUTCOME_EXACT:
        if(bid == 0) return EXACT_ZERO;
        return (int16_t)(scoring->exact_per_trick * took + scoring->exact_bonus);
    default:
        return (int16_t)(MISS_PER_TRICK * took);
    }
}
