#include "ui/screens/screens.h"

#include "ui/joker.h"
#include "ui/widgets/chrome.h"
#include "ui/widgets/seats.h"

// Between the labels of West and East and the label of South.
static const Box LEAD_POPUP = {0, 36, FRAME_WIDTH, 35};

// The popup covers the places of West's and East's chips, which come up beside their labels.
static const Box WEST_CHIP = {21, 24, CHIP_SIZE, CHIP_SIZE};
static const Box EAST_CHIP = {32, 24, CHIP_SIZE, CHIP_SIZE};

#define LEAD_ROW_HEIGHT 11

static void draw_calls(Frame* frame, Box box, const Session* session, int row_height) {
    JokerMenu menu = joker_menu(&session->game.deal);
    Box rows = box_centered(box, box.w, menu.count * row_height);
    for(uint8_t row = 0; row < menu.count; row++) {
        GfPhrase call = gf_phrase(STR_JOKER_CALL_TAKE + menu.calls[row]);
        widget_label(frame, box_take_top(&rows, row_height), call, row == session->call, BLACK);
    }
}

// The trick matters and the hand does not, so the popup takes the hand's place.
static void draw_following(Frame* frame, const Session* session, uint8_t call) {
    const Game* game = &session->game;
    for(uint8_t seat = 0; seat < SEAT_COUNT; seat++)
        widget_seat(frame, game, seat);
    for(uint8_t seat = SEAT_WEST; seat < SEAT_COUNT; seat++)
        widget_seat_card(frame, game, seat);
    Move move = joker_move(&game->deal, call, SUIT_NONE);
    FeltCard joker = {.card = CARD_JOKER, .call = move.call, .suit = SUIT_NONE};
    widget_card(frame, SEAT_BOXES[SEAT_SOUTH].card, joker);
    draw_calls(frame, HAND_BOX, session, ROW_HEIGHT);
}

// The hand matters and there is no trick yet, so the popup takes the trick's place.
static void draw_leading(Frame* frame, const Session* session, uint8_t call) {
    const Game* game = &session->game;
    widget_seat(frame, game, SEAT_NORTH);
    widget_tally(frame, game, SEAT_WEST);
    widget_tally(frame, game, SEAT_EAST);
    widget_seat(frame, game, SEAT_SOUTH);
    if(game->deal.dealer == SEAT_WEST) widget_dealer_chip(frame, WEST_CHIP);
    if(game->deal.dealer == SEAT_EAST) widget_dealer_chip(frame, EAST_CHIP);

    Box popup = box_inset(LEAD_POPUP, 1, 0);
    frame_fill_rounded(frame, popup, 1, WHITE);
    popup = box_inset(popup, 1, 1);
    if(session->on_suit) {
        Box caption = box_take_top(&popup, ROW_HEIGHT);
        text_draw_key(frame, caption, STR_JOKER_CALL_TAKE + call, BLACK);
        widget_suit_picker(frame, popup, SUIT_COUNT, session->suit);
    } else {
        draw_calls(frame, popup, session, LEAD_ROW_HEIGHT);
    }
    widget_hand(frame, session, true);
}

void screen_draw_joker(Frame* frame, const App* app) {
    const Session* session = &app->session;
    uint8_t call = joker_menu(&session->game.deal).calls[session->call];
    widget_felt(frame, session);
    if(session->game.deal.trick.count == 0)
        draw_leading(frame, session, call);
    else
        draw_following(frame, session, call);
}
