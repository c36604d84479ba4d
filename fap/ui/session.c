#include "ui/session.h"

#include "ui/deal_summary.h"

#include <string.h>

// Long enough to see a card turned, follow a move, read a line or two, and look over four cards.
#define TURNING_PAUSE (TICKS_PER_SECOND * 2 / 5)
#define BOT_PAUSE (TICKS_PER_SECOND * 3 / 5)
#define READING_PAUSE (TICKS_PER_SECOND * 5 / 2)
#define TRICK_PAUSE (TICKS_PER_SECOND * 3 / 2)

void session_start(Session* session, uint8_t rules, uint8_t format) {
    memset(session, 0, sizeof *session);
    game_start(&session->game, rules, format, SEAT_SOUTH); // the first deck brings the true dealer
    session->screen = SCREEN_STAGE;
}

uint8_t session_screen(const Session* session) {
    return session->standings ? SCREEN_STANDINGS : session->screen;
}

bool session_is_finished(const Session* session) {
    return session->game.finished == session->game.deal_count;
}

// The game runs ahead of the screen: the bidding has begun while the trump is still on show.
bool session_screen_takes_move(const Session* session) {
    switch(session->screen) {
    case SCREEN_TRUMP:
        return session->game.phase == PHASE_TRUMP;
    case SCREEN_BIDDING:
        return session->game.phase == PHASE_BID;
    case SCREEN_TABLE:
    case SCREEN_JOKER:
        return session->game.phase == PHASE_PLAY;
    default:
        return false;
    }
}

bool session_awaits_move(const Session* session) {
    return !session->standings && session_screen_takes_move(session);
}

bool session_screen_waits_for_ok(const Session* session) {
    return session->screen >= SCREEN_RESULT && session->screen <= SCREEN_GAME_OVER;
}

bool session_awaits_player(const Session* session) {
    return session_awaits_move(session) && session->game.turn == SEAT_SOUTH;
}

bool session_wants_deck(const Session* session) {
    return session->game.phase == PHASE_DEAL || session->game.phase == PHASE_DRAW;
}

bool session_wants_move(const Session* session) {
    return session_awaits_move(session) && session->game.turn != SEAT_SOUTH && session->pause == 0;
}

bool session_card_is_barred(const Session* session, uint8_t place) {
    const Game* game = &session->game;
    return session_awaits_player(session) && game->phase == PHASE_PLAY &&
           !game_card_is_legal(game, game->hands[SEAT_SOUTH].cards[place]);
}

int session_bid_balance(const Session* session) {
    const Game* game = &session->game;
    bool dialling = game->phase == PHASE_BID && session_awaits_player(session);
    return deal_bid_sum(&game->deal) + (dialling ? session->bid : 0) - game->deal.plan.size;
}

static void ready_choices(Session* session) {
    session->cursor = 0;
    while(session_card_is_barred(session, session->cursor))
        session->cursor++;
    session->bid = 0;
    session->on_dial = game_hands_unseen(&session->game);
    session->call = 0;
    session->on_suit = 0;
    session->suit = SUIT_SPADES;
}

static uint8_t pause_for(const Session* session) {
    if(session_awaits_player(session)) return 0;
    if(session_awaits_move(session)) return BOT_PAUSE;
    if(session->screen == SCREEN_TABLE) return TRICK_PAUSE;
    if(session->to_turn > 0) return TURNING_PAUSE;
    return session_screen_waits_for_ok(session) ? 0 : READING_PAUSE;
}

static void show(Session* session, uint8_t screen) {
    session->screen = screen;
    session->pause = pause_for(session);
    ready_choices(session);
}

static void show_first_ace(Session* session, uint8_t to_turn) {
    session->to_turn = to_turn;
    show(session, SCREEN_FIRST_ACE);
}

static void open_deal(Session* session) {
    const Game* game = &session->game;
    if(game->deal_index == 0 && game->draw.count > 0)
        show_first_ace(session, game->draw.count - 1);
    else
        show(session, game->deal.plan.place == 0 ? SCREEN_STAGE : SCREEN_TRUMP);
}

// The last screen of a deal's summary stays in view until the next deck comes.
static void advance_deal_summary(Session* session) {
    Game* game = &session->game;
    for(uint8_t screen = session->screen + 1; screen <= SCREEN_PREMIUM; screen++) {
        if(!deal_summary_has(game, screen)) continue;
        show(session, screen);
        return;
    }
    game_next_deal(game);
    if(game->phase == PHASE_OVER) show(session, SCREEN_GAME_OVER);
}

void session_deal(Session* session, const Deck* deck, uint8_t first_dealer, uint16_t khishti) {
    Game* game = &session->game;
    if(!session_wants_deck(session) || !rules_deck_is_valid(game->rules, deck)) return;
    if(game_draw(game, deck)) return;
    bool needs_dealer = game->deal_index == 0 && !rules_have(game->rules, TRAIT_FIRST_ACE);
    if(needs_dealer && !game_start(game, game->rules, game->format, first_dealer)) return;
    if(game_deal(game, deck, khishti)) open_deal(session);
}

void session_move(Session* session, uint8_t seat, Move move) {
    if(!session_awaits_move(session) || !game_move(&session->game, seat, move)) return;
    show(session, session->screen == SCREEN_JOKER ? SCREEN_TABLE : session->screen);
}

void session_advance(Session* session) {
    Game* game = &session->game;
    session->pause = 0;
    if(session_awaits_move(session) || session_wants_deck(session)) return;
    switch(session->screen) {
    case SCREEN_FIRST_ACE:
        if(session->to_turn > 0)
            show_first_ace(session, 0);
        else
            show(session, SCREEN_STAGE);
        break;
    case SCREEN_STAGE:
        show(session, SCREEN_TRUMP);
        break;
    case SCREEN_TRUMP:
        show(session, SCREEN_BIDDING);
        break;
    case SCREEN_BIDDING:
        show(session, SCREEN_TABLE);
        break;
    case SCREEN_TABLE:
        game_collect(game);
        show(session, game->phase == PHASE_SCORED ? SCREEN_RESULT : SCREEN_TABLE);
        break;
    case SCREEN_RESULT:
    case SCREEN_MARKS:
    case SCREEN_PREMIUM:
        advance_deal_summary(session);
        break;
    }
}

void session_tick(Session* session) {
    if(session->standings || session->pause == 0 || --session->pause > 0) return;
    if(session->to_turn > 0)
        show_first_ace(session, session->to_turn - 1);
    else
        session_advance(session);
}
