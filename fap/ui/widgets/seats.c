#include "ui/widgets/seats.h"

#include "ui/widgets/chrome.h"

#define LABEL_AT(x, y) {x, y, 19, 9}
#define CARD_AT(x, y) {x, y, CARD_WIDTH, CARD_HEIGHT}
#define CHIP_AT(x, y) {x, y, CHIP_SIZE, CHIP_SIZE}
#define LEAD_AT(x, y) {x, y, 5, 5}

// The cards make a cross. North's and South's marks flank their labels; West's and East's are
// under their cards.
const SeatBoxes SEAT_BOXES[SEAT_COUNT] = {
    [SEAT_SOUTH] = {LABEL_AT(22, 73), CARD_AT(23, 49), CHIP_AT(43, 72), LEAD_AT(16, 75)},
    [SEAT_WEST] = {LABEL_AT(2, 26), CARD_AT(3, 37), CHIP_AT(2, 61), LEAD_AT(15, 60)},
    [SEAT_NORTH] = {LABEL_AT(22, 14), CARD_AT(23, 25), CHIP_AT(43, 13), LEAD_AT(16, 16)},
    [SEAT_EAST] = {LABEL_AT(43, 26), CARD_AT(44, 37), CHIP_AT(51, 61), LEAD_AT(44, 60)},
};

static const Bitmap* const LEAD_ARROWS[SEAT_COUNT] = {&ART_RIGHT, &ART_UP, &ART_RIGHT, &ART_UP};

static bool took_trick(const Game* game, uint8_t seat) {
    return game->phase == PHASE_COLLECT && game->deal.trick.winner == seat;
}

void(widget_dealer_chip)(Frame* frame, Box box) {
    bitmap_draw(frame, box, &ART_CHIP, WHITE);
    text_draw_key(frame, box_inset(box, 2, 2), STR_SEAT_DEALER, BLACK);
}

void(widget_tally)(Frame* frame, const Game* game, uint8_t seat) {
    GfPhrase tally = str_seat_tally(game->deal.bids[seat], game->deal.took[seat]);
    bool lit = game->turn == seat || took_trick(game, seat);
    widget_label(frame, SEAT_BOXES[seat].label, tally, lit, WHITE);
}

void(widget_seat)(Frame* frame, const Game* game, uint8_t seat) {
    const SeatBoxes* boxes = &SEAT_BOXES[seat];
    widget_tally(frame, game, seat);
    if(game->deal.trick.leader == seat) bitmap_draw(frame, boxes->lead, LEAD_ARROWS[seat], WHITE);
    if(game->deal.dealer == seat) widget_dealer_chip(frame, boxes->chip);
}

void(widget_seat_card)(Frame* frame, const Game* game, uint8_t seat) {
    const Trick* trick = &game->deal.trick;
    Box box = SEAT_BOXES[seat].card;
    if(trick->cards[seat] == CARD_NONE) {
        if(game->turn == seat) frame_outline(frame, box, WHITE);
        text_draw_key(frame, box_inset(box, 2, 2), seat_initial(seat), WHITE);
        return;
    }
    uint8_t named = trick->leader == seat ? trick->suit : SUIT_NONE;
    FeltCard card = {trick->cards[seat], trick->calls[seat], named, took_trick(game, seat)};
    widget_card(frame, box, card);
}
