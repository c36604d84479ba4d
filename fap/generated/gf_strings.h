/* Written by `goldframe generate` from the template and goldframe.toml. Do not edit. */
/* clang-format off */
#ifndef GF_STRINGS_H
#define GF_STRINGS_H

#include <stddef.h>
#include <stdint.h>

#define GF_MAX_VALUES 2
/* The device's strings are packed, so there gf_format builds every one in the buffer. This many
 * bytes hold any that has no placeholders. */
#define GF_UNPACKED_BYTES 449

typedef uint16_t GfKey;

enum {
    STR_LANGUAGE_NAME,
    STR_SPLASH_TAGLINE,
    STR_MENU_ITEM_CONTINUE,
    STR_MENU_ITEM_NEW_GAME,
    STR_MENU_ITEM_QUICK_NINES,
    STR_MENU_ITEM_RULES,
    STR_MENU_ITEM_SETTINGS,
    STR_MENU_ITEM_ABOUT,
    STR_START_OVER_QUESTION,
    STR_START_OVER_ANSWER_KEEP,
    STR_START_OVER_ANSWER_GO_AHEAD,
    STR_SETTINGS_NAME_LANGUAGE,
    STR_SETTINGS_NAME_KHISHTI,
    STR_SETTINGS_NAME_BOTS,
    STR_SETTINGS_NAME_RULES,
    STR_SETTINGS_BOTS_EASY,
    STR_SETTINGS_BOTS_NORMAL,
    STR_SETTINGS_BOTS_HARD,
    STR_SETTINGS_FROM_NEXT_DEAL,
    STR_SETTINGS_FROM_NEXT_GAME,
    STR_RULE_SET_FLIPPER,
    STR_RULE_SET_TRADITIONAL,
    STR_RULE_SET_38_CARD,
    STR_ABOUT_NAME,
    STR_ABOUT_VERSION,
    STR_ABOUT_LICENCE,
    STR_FIRST_ACE_TURNING,
    STR_FIRST_ACE_YOU_DEAL,
    STR_FIRST_ACE_DEALS,
    STR_STAGE_CAPTION,
    STR_STAGE_QUICK,
    STR_STAGE_ABOUT_RISING,
    STR_STAGE_ABOUT_NINES_FOUR,
    STR_STAGE_ABOUT_NINES_FIVE,
    STR_STAGE_ABOUT_FALLING,
    STR_STAGE_ABOUT_BLIND,
    STR_STAGE_ABOUT_QUICK_FOUR,
    STR_STAGE_ABOUT_QUICK_FIVE,
    STR_SEAT_INITIAL_SOUTH,
    STR_SEAT_INITIAL_WEST,
    STR_SEAT_INITIAL_NORTH,
    STR_SEAT_INITIAL_EAST,
    STR_SEAT_NAME_WEST,
    STR_SEAT_NAME_NORTH,
    STR_SEAT_NAME_EAST,
    STR_SEAT_DEALER,
    STR_SEAT_TALLY,
    STR_RANK_JACK,
    STR_RANK_QUEEN,
    STR_RANK_KING,
    STR_RANK_ACE,
    STR_HEADER_DEAL,
    STR_TRUMP_CARDS,
    STR_TRUMP_SKIPPED,
    STR_TRUMP_ONLY_JOKERS,
    STR_TRUMP_YOUR_LAST_CARD,
    STR_TRUMP_LAST_CARD,
    STR_TRUMP_NAME_IT,
    STR_TRUMP_YOU_NAMED,
    STR_TRUMP_NAMING,
    STR_TRUMP_NAMED,
    STR_TRUMP_IS_SPADES,
    STR_TRUMP_IS_HEARTS,
    STR_TRUMP_IS_DIAMONDS,
    STR_TRUMP_IS_CLUBS,
    STR_TRUMP_IS_NONE,
    STR_BIDDING_NO_BID,
    STR_BIDDING_BID,
    STR_BIDDING_DIAL,
    STR_BIDDING_BARRED,
    STR_BIDDING_TURN,
    STR_BIDDING_TURN_BARRED,
    STR_BIDDING_OVER,
    STR_BIDDING_UNDER,
    STR_JOKER_CALL_TAKE,
    STR_JOKER_CALL_UNDERPLAY,
    STR_JOKER_CALL_DEMAND_SUIT,
    STR_JOKER_CALL_DEMAND_TRUMP,
    STR_JOKER_CALL_LEAD_LOW,
    STR_RESULT_TITLE,
    STR_RESULT_TOTAL,
    STR_MARKS_TITLE,
    STR_MARKS_REASON,
    STR_PREMIUM_TITLE,
    STR_PREMIUM_REASON,
    STR_PREMIUM_NEIGHBOUR_PAYS,
    STR_STANDINGS_DEALS,
    STR_STANDINGS_PREMIUM,
    STR_GAME_OVER_TITLE,
    STR_GAME_OVER_YOU_WIN,
    STR_GAME_OVER_WINS,
    STR_GAME_OVER_PLACE,
    STR_NOTICE_WHAT_LOAD_SETTINGS,
    STR_NOTICE_WHAT_LOAD_GAME,
    STR_NOTICE_WHAT_STORE_SETTINGS,
    STR_NOTICE_WHAT_SAVE_GAME,
    STR_NOTICE_WHAT_DELETE_GAME,
    STR_NOTICE_RECOVERED,
    STR_NOTICE_WHY_NO_CARD,
    STR_NOTICE_WHY_FULL,
    STR_NOTICE_WHY_DAMAGED,
    STR_NOTICE_WHY_NEWER,
    STR_NOTICE_WHY_RECOVERED,
    STR_NOTICE_WHY_FAILED,
    STR_NOTICE_OK,
    STR_NOTICE_ANSWER_STAY,
    STR_NOTICE_ANSWER_QUIT,
    STR_RULES_GOAL_TITLE,
    STR_RULES_GOAL_BID,
    STR_RULES_GOAL_SEATS,
    STR_RULES_GOAL_RULE_SETS,
    STR_RULES_CARDS_TITLE,
    STR_RULES_CARDS_DECK,
    STR_RULES_CARDS_JOKERS,
    STR_RULES_DEALS_TITLE,
    STR_RULES_DEALS_STAGES,
    STR_RULES_DEALS_DEALER,
    STR_RULES_TRUMP_TITLE,
    STR_RULES_TRUMP_TURNED,
    STR_RULES_TRUMP_NINES,
    STR_RULES_BIDS_TITLE,
    STR_RULES_BIDS_ORDER,
    STR_RULES_BIDS_HOOK,
    STR_RULES_PLAY_TITLE,
    STR_RULES_PLAY_LEAD,
    STR_RULES_PLAY_FOLLOW,
    STR_RULES_PLAY_WINNER,
    STR_RULES_JOKER_TITLE,
    STR_RULES_JOKER_ANY_TIME,
    STR_RULES_JOKER_FOLLOWING,
    STR_RULES_JOKER_DEMAND,
    STR_RULES_JOKER_HIGH,
    STR_RULES_JOKER_LOW,
    STR_RULES_SCORE_TITLE,
    STR_RULES_SCORE_EXACT,
    STR_RULES_SCORE_SWEEP,
    STR_RULES_SCORE_MISS,
    STR_RULES_SCORE_KHISHTI,
    STR_RULES_SCORE_WINNER,
    STR_RULES_FLIPPER_TITLE,
    STR_RULES_FLIPPER_DEALS,
    STR_RULES_FLIPPER_TRUMP,
    STR_RULES_FLIPPER_BLIND,
    STR_RULES_TRADITIONAL_TITLE,
    STR_RULES_TRADITIONAL_DEALS,
    STR_RULES_TRADITIONAL_TRUMP,
    STR_RULES_TRADITIONAL_JOKER,
    STR_RULES_TRADITIONAL_PREMIUM,
    STR_RULES_38_CARD_TITLE,
    STR_RULES_38_CARD_DEALS,
    STR_RULES_38_CARD_TRUMP,
    STR_RULES_38_CARD_EXACT,
    STR_RULES_38_CARD_MARKS,
    STR_RULES_38_CARD_PREMIUM,
    STR_RULES_QUICK_TITLE,
    STR_RULES_QUICK_GAME,
    STR_RULES_SCREEN_TITLE,
    STR_RULES_SCREEN_HEADER,
    STR_RULES_SCREEN_SEATS,
    STR_RULES_SCREEN_CARDS,
    STR_RULES_KEYS_TITLE,
    STR_RULES_KEYS_CHOOSE,
    STR_RULES_KEYS_UP,
    STR_RULES_KEYS_BACK,
    STR_NUMBER_RANK,
    STR_NUMBER_SIZE,
    STR_NUMBER_BID,
    STR_NUMBER_BALANCE,
    STR_NUMBER_STAGE,
    STR_NUMBER_KHISHTI,
    STR_NUMBER_SCORE,
    STR_NUMBER_WIDE_SCORE,
    STR_NUMBER_GAIN,
    STR_NUMBER_TOTAL,
    GF_KEY_COUNT
};

/* A string with the values of its placeholders, in no language yet. */
typedef struct {
    GfKey key;
    int32_t values[GF_MAX_VALUES];
} GfPhrase;

extern const uint8_t gf_language_count;

/* "en", say. Language 0 is the source language, and stands in for any that does not exist. */
const char* gf_language_code(uint8_t language);

/* The phrase as UTF-8. A string without placeholders is returned from the table; any other is
 * built in the buffer, and cut at a whole letter if the buffer is too small. */
const char* gf_format(char* buffer, size_t size, uint8_t language, GfPhrase phrase);

/* A string without placeholders. */
static inline GfPhrase gf_phrase(GfKey key) {
    GfPhrase phrase = {key, {0}};
    return phrase;
}

static inline GfPhrase str_about_version(int32_t major_value, int32_t minor_value) {
    GfPhrase phrase = {STR_ABOUT_VERSION, {major_value, minor_value}};
    return phrase;
}

static inline GfPhrase str_first_ace_deals(GfKey seat_value) {
    GfPhrase phrase = {STR_FIRST_ACE_DEALS, {seat_value}};
    return phrase;
}

static inline GfPhrase str_seat_tally(int32_t bid_value, int32_t took_value) {
    GfPhrase phrase = {STR_SEAT_TALLY, {bid_value, took_value}};
    return phrase;
}

static inline GfPhrase str_header_deal(int32_t deal_value, int32_t deals_value) {
    GfPhrase phrase = {STR_HEADER_DEAL, {deal_value, deals_value}};
    return phrase;
}

static inline GfPhrase str_trump_cards(int32_t size_value) {
    GfPhrase phrase = {STR_TRUMP_CARDS, {size_value}};
    return phrase;
}

static inline GfPhrase str_trump_skipped(int32_t skipped_value) {
    GfPhrase phrase = {STR_TRUMP_SKIPPED, {skipped_value}};
    return phrase;
}

static inline GfPhrase str_trump_last_card(GfKey seat_value) {
    GfPhrase phrase = {STR_TRUMP_LAST_CARD, {seat_value}};
    return phrase;
}

static inline GfPhrase str_trump_naming(GfKey seat_value) {
    GfPhrase phrase = {STR_TRUMP_NAMING, {seat_value}};
    return phrase;
}

static inline GfPhrase str_trump_named(GfKey seat_value) {
    GfPhrase phrase = {STR_TRUMP_NAMED, {seat_value}};
    return phrase;
}

static inline GfPhrase str_bidding_no_bid(GfKey initial_value) {
    GfPhrase phrase = {STR_BIDDING_NO_BID, {initial_value}};
    return phrase;
}

static inline GfPhrase str_bidding_bid(int32_t bid_value, GfKey initial_value) {
    GfPhrase phrase = {STR_BIDDING_BID, {bid_value, initial_value}};
    return phrase;
}

static inline GfPhrase str_bidding_barred(int32_t barred_value) {
    GfPhrase phrase = {STR_BIDDING_BARRED, {barred_value}};
    return phrase;
}

static inline GfPhrase str_bidding_turn(GfKey seat_value) {
    GfPhrase phrase = {STR_BIDDING_TURN, {seat_value}};
    return phrase;
}

static inline GfPhrase str_bidding_turn_barred(int32_t barred_value, GfKey seat_value) {
    GfPhrase phrase = {STR_BIDDING_TURN_BARRED, {barred_value, seat_value}};
    return phrase;
}

static inline GfPhrase str_bidding_over(int32_t over_value) {
    GfPhrase phrase = {STR_BIDDING_OVER, {over_value}};
    return phrase;
}

static inline GfPhrase str_bidding_under(int32_t under_value) {
    GfPhrase phrase = {STR_BIDDING_UNDER, {under_value}};
    return phrase;
}

static inline GfPhrase str_result_title(int32_t deal_value) {
    GfPhrase phrase = {STR_RESULT_TITLE, {deal_value}};
    return phrase;
}

static inline GfPhrase str_standings_deals(int32_t first_value, int32_t last_value) {
    GfPhrase phrase = {STR_STANDINGS_DEALS, {first_value, last_value}};
    return phrase;
}

static inline GfPhrase str_game_over_wins(GfKey seat_value) {
    GfPhrase phrase = {STR_GAME_OVER_WINS, {seat_value}};
    return phrase;
}

static inline GfPhrase str_game_over_place(int32_t place_value) {
    GfPhrase phrase = {STR_GAME_OVER_PLACE, {place_value}};
    return phrase;
}

static inline GfPhrase str_number_rank(int32_t rank_value) {
    GfPhrase phrase = {STR_NUMBER_RANK, {rank_value}};
    return phrase;
}

static inline GfPhrase str_number_size(int32_t size_value) {
    GfPhrase phrase = {STR_NUMBER_SIZE, {size_value}};
    return phrase;
}

static inline GfPhrase str_number_bid(int32_t bid_value) {
    GfPhrase phrase = {STR_NUMBER_BID, {bid_value}};
    return phrase;
}

static inline GfPhrase str_number_balance(int32_t balance_value) {
    GfPhrase phrase = {STR_NUMBER_BALANCE, {balance_value}};
    return phrase;
}

static inline GfPhrase str_number_stage(int32_t stage_value) {
    GfPhrase phrase = {STR_NUMBER_STAGE, {stage_value}};
    return phrase;
}

static inline GfPhrase str_number_khishti(int32_t khishti_value) {
    GfPhrase phrase = {STR_NUMBER_KHISHTI, {khishti_value}};
    return phrase;
}

static inline GfPhrase str_number_score(int32_t score_value) {
    GfPhrase phrase = {STR_NUMBER_SCORE, {score_value}};
    return phrase;
}

static inline GfPhrase str_number_wide_score(int32_t wide_score_value) {
    GfPhrase phrase = {STR_NUMBER_WIDE_SCORE, {wide_score_value}};
    return phrase;
}

static inline GfPhrase str_number_gain(int32_t gain_value) {
    GfPhrase phrase = {STR_NUMBER_GAIN, {gain_value}};
    return phrase;
}

static inline GfPhrase str_number_total(int32_t total_value) {
    GfPhrase phrase = {STR_NUMBER_TOTAL, {total_value}};
    return phrase;
}

#endif
