#include "ui/widgets/bands.h"

#include "ui/widgets/card.h"
#include "ui/widgets/chrome.h"

#define TRUMP_WIDTH 11
#define DEAL_WIDTH 25
#define DEAL_SIZE_WIDTH 7

#define HAND_ROW_CAPACITY 5
#define HAND_ROW_GAP 2
// Neighbours share the line between them.
#define HAND_CARD_PITCH (HAND_CARD_WIDTH - 1)

#define PICKER_PITCH 12
#define PICKER_PIP_HEIGHT 11
#define PICKER_HEIGHT 15

static void draw_header(Frame* frame, const Session* session) {
    const Game* game = &session->game;
    const TextStyle small = {.face = FACE_SMALL};
    Box header = box_inset(HEADER_BOX, 1, 1);

    bool known = game->phase != PHASE_TRUMP;
    const Bitmap* trump = known ? &ART_LARGE_PIPS[game->deal.trump] : &ART_UNKNOWN_PIP;
    bitmap_draw(frame, box_take_left(&header, TRUMP_WIDTH), trump, BLACK);

    GfPhrase deal = str_header_deal(game->deal_index + 1, game->deal_count);
    text_draw(frame, box_inset(box_take_left(&header, DEAL_WIDTH), 1, 0), deal, small);

    Box card = box_take_left(&header, DEAL_SIZE_WIDTH);
    frame_outline(frame, card, BLACK);
    text_draw(frame, box_inset(card, 2, 2), str_number_size(game->deal.plan.size), small);

    if(session->screen == SCREEN_TRUMP) return;
    GfPhrase balance = str_number_balance(session_bid_balance(session));
    TextStyle right = {.face = FACE_SMALL, .align = ALIGN_RIGHT};
    text_draw(frame, box_inset(header, 1, 0), balance, right);
}

void(widget_felt)(Frame* frame, const Session* session) {
    frame_clear(frame, WHITE);
    draw_header(frame, session);
    frame_fill_rounded(frame, FELT_BOX, PANEL_RADIUS, BLACK);
}

// One row for up to five cards; more are shared between two, the upper taking the odd one.
static Box place_in_hand(int place, int count) {
    int rows = 1 + (count > HAND_ROW_CAPACITY), upper = (count + rows - 1) / rows;
    int row = place / upper, in_row = row ? count - upper : upper;
    int pitch = HAND_CARD_HEIGHT + HAND_ROW_GAP;
    Box all =
        box_centered(HAND_BOX, in_row * HAND_CARD_PITCH + 1, rows * pitch - HAND_ROW_GAP - 1);
    Box first = {all.x, all.y, HAND_CARD_WIDTH, HAND_CARD_HEIGHT};
    return box_moved(first, place % upper * HAND_CARD_PITCH, row * pitch);
}

void(widget_hand)(Frame* frame, const Session* session, bool has_focus) {
    const Hand* hand = &session->game.hands[SEAT_SOUTH];
    for(uint8_t place = 0; place < hand->count; place++) {
        Box box = place_in_hand(place, hand->count);
        if(!session_card_is_barred(session, place)) frame_outline(frame, box, BLACK);
        if(game_hands_unseen(&session->game))
            bitmap_draw(frame, box, &ART_CARD_BACK, BLACK);
        else
            widget_hand_card(
                frame, box, hand->cards[place], has_focus && place == session->cursor);
    }
}

void(widget_suit_picker)(Frame* frame, Box box, uint8_t count, uint8_t selected) {
    Box row = box_centered(box, count * PICKER_PITCH, PICKER_HEIGHT);
    for(uint8_t suit = 0; suit < count; suit++) {
        Box cell = box_take_left(&row, PICKER_PITCH);
        bitmap_draw(frame, box_take_top(&cell, PICKER_PIP_HEIGHT), &ART_LARGE_PIPS[suit], BLACK);
        if(suit == selected) bitmap_draw(frame, box_moved(cell, 0, 1), &ART_UP, BLACK);
    }
}
