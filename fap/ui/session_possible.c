#include "ui/session_possible.h"

#include "game/possible.h"
#include "ui/joker.h"
#include "ui/deal_summary.h"
#include "ui/sheet.h"

// Cards are dealt, and nobody has bid.
static bool deal_is_opening(const Game* game) {
    return game->phase == PHASE_TRUMP ||
           (game->phase == PHASE_BID && game->turn == deal_opener(&game->deal));
}

static bool no_card_is_played(const Game* game) {
    return game->phase == PHASE_PLAY && game->deal.collected == 0 && game->deal.trick.count == 0;
}

static bool screen_suits_game(const Session* session) {
    const Game* game = &session->game;
    if(session_wants_deck(session))
        return game->finished > 0 ? deal_summary_has(game, session->screen)
                                  : session->screen == SCREEN_STAGE;
    switch(session->screen) {
    case SCREEN_FIRST_ACE:
        return deal_is_opening(game) && game->deal_index == 0 &&
               session->to_turn < game->draw.count;
    case SCREEN_STAGE:
        return game->phase == (game->deal.plan.named ? PHASE_TRUMP : PHASE_BID) &&
               deal_is_opening(game) && game->deal.plan.place == 0;
    case SCREEN_TRUMP:
        return deal_is_opening(game);
    case SCREEN_BIDDING:
        return game->phase == PHASE_BID || no_card_is_played(game);
    case SCREEN_TABLE:
        return game->phase == PHASE_PLAY || game->phase == PHASE_COLLECT;
    case SCREEN_JOKER:
        return game->phase == PHASE_PLAY && game->turn == SEAT_SOUTH;
    case SCREEN_RESULT:
    case SCREEN_MARKS:
    case SCREEN_PREMIUM:
        return game->phase == PHASE_SCORED && deal_summary_has(game, session->screen);
    case SCREEN_GAME_OVER:
        return game->phase == PHASE_OVER;
    default:
        return false;
    }
}

// A pause may be of any length, so that retiming the game refuses no save. But where there is
// none, the screen must be waiting for something else.
static bool pause_suits_screen(const Session* session) {
    if(session_wants_deck(session) || session_screen_waits_for_ok(session))
        return session->pause == 0;
    if(!session_screen_takes_move(session)) return session->pause > 0;
    return session->game.turn != SEAT_SOUTH || session->pause == 0;
}

static bool choices_are_in_range(const Session* session) {
    const Game* game = &session->game;
    uint8_t suits = session->screen == SCREEN_TRUMP ? SUIT_NONE + 1 : SUIT_COUNT;
    return (session->cursor == 0 || session->cursor < game->hands[SEAT_SOUTH].count) &&
           session->bid <= game->deal.plan.size && session->suit < suits &&
           session->call < joker_menu(&game->deal).count && session->on_dial <= 1 &&
           session->on_suit <= (session->screen == SCREEN_JOKER) && session->standings <= 1 &&
           (session->to_turn == 0 || session->screen == SCREEN_FIRST_ACE) &&
           session->scroll == sheet_clamp_scroll(game, session->scroll);
}

static bool choices_suit_turn(const Session* session) {
    const Game* game = &session->game;
    if(!session_screen_takes_move(session) || game->turn != SEAT_SOUTH) return true;
    if(game->phase != PHASE_PLAY) return session->on_dial || !game_hands_unseen(game);
    Card card = game->hands[SEAT_SOUTH].cards[session->cursor];
    if(session->screen == SCREEN_TABLE) return game_card_is_legal(game, card);
    uint8_t call = joker_menu(&game->deal).calls[session->call];
    return card == CARD_JOKER && (!session->on_suit || joker_needs_suit(call));
}

// Each check relies on those before it.
bool session_is_possible(const Session* session) {
    return game_is_possible(&session->game) && screen_suits_game(session) &&
           pause_suits_screen(session) && choices_are_in_range(session) &&
           choices_suit_turn(session);
}
