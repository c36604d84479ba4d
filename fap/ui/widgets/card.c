#include "ui/widgets/card.h"

// The part of a card that holds its rank. Only this is ever inverted: an inverted pip would
// change colour.
#define HEAD_HEIGHT 9

static void draw_head(Frame* frame, Box head, Card card, const Bitmap* cap, uint8_t color) {
    int rank = card_rank(card);
    if(card == CARD_JOKER)
        bitmap_draw(frame, head, cap, color);
    else if(rank <= RANK_TEN)
        text_draw(frame, head, str_number_rank(rank), TEXT_IN(color));
    else
        text_draw_key(frame, head, STR_RANK_JACK + rank - RANK_JACK, color);
}

static void draw_joker_call(Frame* frame, Box foot, FeltCard card) {
    if(card.suit != SUIT_NONE) {
        const Bitmap* pip = &ART_PIPS[card.suit];
        bitmap_draw(frame, box_take_right(&foot, pip->width + 1), pip, BLACK);
    }
    const Bitmap* sign = card.call == CALL_NONE ? &ART_JOKER_FACE : &ART_CALLS[card.call];
    bitmap_draw(frame, foot, sign, BLACK);
}

void(widget_card)(Frame* frame, Box box, FeltCard card) {
    frame_fill_rounded(frame, box, 1, WHITE);
    Box foot = box_inset(box, 1, 1), head = box_take_top(&foot, HEAD_HEIGHT);
    uint8_t color = BLACK;
    if(card.crowned) {
        frame_fill(frame, head, BLACK);
        color = WHITE;
    }
    draw_head(frame, box_inset(head, 1, 1), card.card, &ART_LARGE_JOKER_CAP, color);
    if(card.card == CARD_JOKER)
        draw_joker_call(frame, foot, card);
    else
        bitmap_draw(frame, foot, &ART_LARGE_PIPS[card_suit(card.card)], BLACK);
}

void(widget_sign_card)(Frame* frame, Box box, const Bitmap* sign) {
    frame_fill_rounded(frame, box, 1, WHITE);
    bitmap_draw(frame, box, sign, BLACK);
}

void(widget_hand_card)(Frame* frame, Box box, Card card, bool selected) {
    Box foot = box, head = box_take_top(&foot, HEAD_HEIGHT);
    uint8_t color = BLACK;
    if(selected) {
        // The top rises by a pixel, so that the black stays clear of the pip.
        frame_fill(frame, (Box){head.x + 1, head.y - 1, head.w - 2, 1}, BLACK);
        frame_fill(frame, head, BLACK);
        color = WHITE;
    } else {
        head = box_moved(head, 0, 1);
    }
    draw_head(frame, box_inset(head, 2, 1), card, &ART_JOKER_CAP, color);
    const Bitmap* pip = card == CARD_JOKER ? &ART_JOKER_FACE : &ART_PIPS[card_suit(card)];
    bitmap_draw(frame, foot, pip, BLACK);
}
