#include "ui/screens/screens.h"

#include "ui/widgets/chrome.h"
#include "ui/widgets/seats.h"

#define CAPTION_HEIGHT 24
#define TURNED_PITCH (CARD_WIDTH + 3)
// To the right of a card in the middle.
static const Box DEALER_CHIP = {43, 42, CHIP_SIZE, CHIP_SIZE};

static GfPhrase caption_of_turned(const Deal* deal) {
    if(deal->skipped > 0)
        return deal->turned == CARD_JOKER ? gf_phrase(STR_TRUMP_ONLY_JOKERS)
                                          : str_trump_skipped(deal->skipped);
    if(!deal->plan.kept) return str_trump_cards(deal->plan.size);
    if(deal->dealer == SEAT_SOUTH) return gf_phrase(STR_TRUMP_YOUR_LAST_CARD);
    return str_trump_last_card(seat_name(deal->dealer));
}

static GfPhrase caption_of(const Game* game) {
    uint8_t opener = deal_opener(&game->deal);
    bool naming = game->phase == PHASE_TRUMP;
    if(!game->deal.plan.named) return caption_of_turned(&game->deal);
    if(opener == SEAT_SOUTH) return gf_phrase(naming ? STR_TRUMP_NAME_IT : STR_TRUMP_YOU_NAMED);
    return naming ? str_trump_naming(seat_name(opener)) : str_trump_named(seat_name(opener));
}

static void draw_suit_name(Frame* frame, Box box, uint8_t suit) {
    text_draw_key(frame, box, STR_TRUMP_IS_SPADES + suit, WHITE);
}

// The cards in the order that they were turned, in a row centred on `card`.
static void draw_turned(Frame* frame, Box card, const Deal* deal) {
    card.x -= deal->skipped * TURNED_PITCH / 2;
    for(uint8_t place = 0; place <= deal->skipped; place++, card.x += TURNED_PITCH) {
        Card turned = place < deal->skipped ? CARD_JOKER : deal->turned;
        widget_card(frame, card, (FeltCard){.card = turned, .suit = SUIT_NONE});
    }
    if(deal->plan.kept) widget_dealer_chip(frame, DEALER_CHIP);
}

static void draw_trump(Frame* frame, Box card, const Deal* deal) {
    if(deal->plan.named)
        widget_sign_card(frame, card, &ART_LARGE_PIPS[deal->trump]);
    else
        draw_turned(frame, card, deal);
}

void screen_draw_trump(Frame* frame, const App* app) {
    const Session* session = &app->session;
    const Game* game = &session->game;
    widget_felt(frame, session);

    Box felt = box_inset(FELT_BOX, 1, 2);
    text_draw(frame, box_take_top(&felt, CAPTION_HEIGHT), caption_of(game), TEXT_IN(WHITE));
    Box middle = box_take_top(&felt, CARD_HEIGHT);
    Box card = box_centered(middle, CARD_WIDTH, CARD_HEIGHT);
    if(session_awaits_player(session)) {
        frame_fill_rounded(frame, middle, PANEL_RADIUS, WHITE);
        widget_suit_picker(frame, middle, SUIT_NONE + 1, session->suit);
        draw_suit_name(frame, felt, session->suit);
    } else if(game->phase == PHASE_TRUMP) {
        widget_sign_card(frame, card, &ART_UNKNOWN_PIP);
    } else {
        draw_trump(frame, card, &game->deal);
        draw_suit_name(frame, felt, game->deal.trump);
    }

    widget_hand(frame, session, false);
}
