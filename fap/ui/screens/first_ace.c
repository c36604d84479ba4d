#include "ui/screens/screens.h"

#include "ui/widgets/chrome.h"
#include "ui/widgets/seats.h"

static GfPhrase message_of(const Session* session) {
    uint8_t dealer = session->game.deal.dealer;
    if(session->to_turn > 0) return gf_phrase(STR_FIRST_ACE_TURNING);
    if(dealer == SEAT_SOUTH) return gf_phrase(STR_FIRST_ACE_YOU_DEAL);
    return str_first_ace_deals(seat_name(dealer));
}

// The card at this place of the draw, on top of its seat's pile. The newest lights its seat.
static void draw_card(Frame* frame, Card card, int place, bool newest) {
    uint8_t seat = place % SEAT_COUNT;
    const SeatBoxes* boxes = &SEAT_BOXES[seat];
    bool ace = card_rank(card) == RANK_ACE;
    widget_label(frame, boxes->label, gf_phrase(seat_initial(seat)), newest, WHITE);
    widget_card(frame, boxes->card, (FeltCard){card, CALL_NONE, SUIT_NONE, ace});
    if(ace) widget_dealer_chip(frame, boxes->chip);
}

void screen_draw_first_ace(Frame* frame, const App* app) {
    const Session* session = &app->session;
    const Game* game = &session->game;
    frame_clear(frame, WHITE);
    text_draw_key(frame, HEADER_BOX, STR_RULE_SET_FLIPPER + game->rules, BLACK);
    frame_fill_rounded(frame, FELT_BOX, PANEL_RADIUS, BLACK);

    int newest = game->draw.count - 1 - session->to_turn;
    for(int place = newest; place >= 0 && place > newest - SEAT_COUNT; place--)
        draw_card(frame, game->draw.cards[place], place, place == newest);

    text_draw(frame, box_inset(HAND_BOX, 2, 2), message_of(session), TEXT_IN(BLACK));
}
