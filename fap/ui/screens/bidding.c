#include "ui/screens/screens.h"

#include "ui/widgets/chrome.h"
#include "ui/widgets/seats.h"

static const Box DIAL = {17, 38, 29, 31};
static const Box MESSAGE = {2, 50, 60, 20};
// On the dealer's turn South's label says which bid is barred, which takes more room.
static const Box BARRED = {15, 73, 33, 9};

#define DIAL_CAPTION_HEIGHT 9
#define ARROW_REACH 6
#define HINT_HEIGHT 7

// With no cards on the felt, West's and East's chips come up under their labels.
static Box chip_of(uint8_t seat) {
    const SeatBoxes* boxes = &SEAT_BOXES[seat];
    if(seat == SEAT_NORTH || seat == SEAT_SOUTH) return boxes->chip;
    return (Box){boxes->chip.x, boxes->card.y, CHIP_SIZE, CHIP_SIZE};
}

static void draw_seat(Frame* frame, const Game* game, uint8_t seat) {
    uint8_t bid = game->deal.bids[seat];
    GfKey initial = seat_initial(seat);
    GfPhrase label = bid == BID_NONE ? str_bidding_no_bid(initial) : str_bidding_bid(bid, initial);
    widget_label(frame, SEAT_BOXES[seat].label, label, game->turn == seat, WHITE);
    if(game->deal.dealer == seat) widget_dealer_chip(frame, chip_of(seat));
}

static void draw_hooked_south(Frame* frame, uint8_t barred, bool refused) {
    widget_label(frame, BARRED, str_bidding_barred(barred), refused, WHITE);
    Box chip = SEAT_BOXES[SEAT_SOUTH].chip;
    chip.x = BARRED.x + BARRED.w + 2;
    widget_dealer_chip(frame, chip);
}

static void draw_dial(Frame* frame, const Session* session, bool refused) {
    uint8_t color = widget_plate(frame, DIAL, session->on_dial, WHITE);
    if(session->on_dial) {
        widget_side_arrows(frame, box_moved(DIAL, 0, 4), -ARROW_REACH, WHITE);
    } else {
        frame_outline(frame, DIAL, WHITE);
        Box hint = {DIAL.x, DIAL.y - HINT_HEIGHT, DIAL.w, HINT_HEIGHT};
        bitmap_draw(frame, hint, &ART_UP, WHITE);
    }
    Box number = box_inset(DIAL, 2, 2), caption = box_take_top(&number, DIAL_CAPTION_HEIGHT);
    if(refused)
        bitmap_draw(frame, caption, &ART_OUTCOMES[OUTCOME_KHISHTI], color);
    else
        text_draw_key(frame, caption, STR_BIDDING_DIAL, color);
    TextStyle large = {.color = color, .face = FACE_LARGE};
    text_draw(frame, number, str_number_bid(session->bid), large);
}

static GfPhrase message_of(const Session* session, uint8_t barred) {
    const Game* game = &session->game;
    int balance = session_bid_balance(session);
    if(game->phase == PHASE_PLAY)
        return balance > 0 ? str_bidding_over(balance) : str_bidding_under(-balance);
    if(barred == BID_NONE) return str_bidding_turn(seat_name(game->turn));
    return str_bidding_turn_barred(barred, seat_name(game->turn));
}

void screen_draw_bidding(Frame* frame, const App* app) {
    const Session* session = &app->session;
    const Game* game = &session->game;
    uint8_t barred = deal_barred_bid(&game->deal);
    bool dialling = session_awaits_player(session);
    bool refused = session->on_dial && session->bid == barred;
    widget_felt(frame, session);

    for(uint8_t seat = SEAT_WEST; seat < SEAT_COUNT; seat++)
        draw_seat(frame, game, seat);
    if(dialling && barred != BID_NONE)
        draw_hooked_south(frame, barred, refused);
    else
        draw_seat(frame, game, SEAT_SOUTH);

    if(dialling)
        draw_dial(frame, session, refused);
    else
        text_draw(frame, MESSAGE, message_of(session, barred), TEXT_IN(WHITE));

    widget_hand(frame, session, dialling && !session->on_dial);
}
