#include "save/fields.h"

// A screen's number in the file is its place here, so a new one goes at the end.
static const uint8_t SCREENS[] = {
    SCREEN_STAGE,  SCREEN_TRUMP,     SCREEN_BIDDING,   SCREEN_TABLE, SCREEN_JOKER,
    SCREEN_RESULT, SCREEN_GAME_OVER, SCREEN_FIRST_ACE, SCREEN_MARKS, SCREEN_PREMIUM,
};

static void screen_field(Stream* stream, uint8_t* screen) {
    uint8_t number = 0;
    while(number < sizeof SCREENS && SCREENS[number] != *screen)
        number++;
    stream_u8(stream, &number);
    if(!stream->writing) *screen = number < sizeof SCREENS ? SCREENS[number] : SCREEN_COUNT;
}

static void trick_fields(Stream* stream, Trick* trick) {
    stream_u8(stream, &trick->leader);
    stream_u8(stream, &trick->count);
    stream_u8(stream, &trick->suit);
    stream_u8(stream, &trick->winner);
    stream_bytes(stream, trick->cards, SEAT_COUNT);
    stream_bytes(stream, trick->calls, SEAT_COUNT);
    stream_u8(stream, &trick->trumpable);
}

static void plan_fields(Stream* stream, DealPlan* plan) {
    stream_u8(stream, &plan->size);
    stream_u8(stream, &plan->set);
    stream_u8(stream, &plan->place);
    stream_u8(stream, &plan->left);
    stream_u8(stream, &plan->blind);
    stream_u8(stream, &plan->named);
    stream_u8(stream, &plan->kept);
}

static void deal_fields(Stream* stream, Deal* deal) {
    stream_u16(stream, &deal->khishti);
    plan_fields(stream, &deal->plan);
    stream_u8(stream, &deal->dealer);
    stream_u8(stream, &deal->turned);
    stream_u8(stream, &deal->skipped);
    stream_u8(stream, &deal->trump);
    stream_bytes(stream, deal->bids, SEAT_COUNT);
    stream_bytes(stream, deal->took, SEAT_COUNT);
    stream_u8(stream, &deal->collected);
    trick_fields(stream, &deal->trick);
    for(int trick = 0; trick < HAND_CAPACITY; trick++)
        trick_fields(stream, &deal->past[trick]);
}

static void result_fields(Stream* stream, SeatResult* result) {
    stream_i16(stream, &result->score);
    stream_u8(stream, &result->bid);
    stream_u8(stream, &result->took);
    stream_u8(stream, &result->outcome);
    stream_u8(stream, &result->struck_by);
}

static void seat_fields(Stream* stream, Game* game, int seat) {
    stream_i32(stream, &game->totals[seat]);
    stream_u8(stream, &game->marks[seat]);
    stream_u8(stream, &game->hands[seat].count);
    stream_bytes(stream, game->hands[seat].cards, HAND_CAPACITY);
    for(int set = 0; set < SET_COUNT; set++) {
        stream_i16(stream, &game->sets[set][seat].premium);
        stream_i16(stream, &game->sets[set][seat].paid);
    }
    for(int deal = 0; deal < DEAL_CAPACITY; deal++)
        result_fields(stream, &game->results[deal][seat]);
}

static void game_fields(Stream* stream, Game* game) {
    stream_u8(stream, &game->rules);
    stream_u8(stream, &game->format);
    stream_u8(stream, &game->phase);
    stream_u8(stream, &game->turn);
    stream_u8(stream, &game->deal_index);
    stream_u8(stream, &game->deal_count);
    stream_u8(stream, &game->finished);
    stream_u8(stream, &game->draw.count);
    stream_bytes(stream, game->draw.cards, DECK_CAPACITY);
    deal_fields(stream, &game->deal);
    for(int seat = 0; seat < SEAT_COUNT; seat++)
        seat_fields(stream, game, seat);
}

void fields_of_session(Stream* stream, Session* session) {
    game_fields(stream, &session->game);
    screen_field(stream, &session->screen);
    stream_u8(stream, &session->pause);
    stream_u8(stream, &session->cursor);
    stream_u8(stream, &session->bid);
    stream_u8(stream, &session->on_dial);
    stream_u8(stream, &session->call);
    stream_u8(stream, &session->on_suit);
    stream_u8(stream, &session->suit);
    stream_u8(stream, &session->standings);
    stream_u8(stream, &session->scroll);
    if(stream->version >= 2) stream_u8(stream, &session->to_turn);
}
