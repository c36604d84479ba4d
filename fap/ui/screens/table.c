#include "ui/screens/screens.h"

#include "ui/widgets/seats.h"

void screen_draw_table(Frame* frame, const App* app) {
    const Session* session = &app->session;
    widget_felt(frame, session);
    for(uint8_t seat = 0; seat < SEAT_COUNT; seat++) {
        widget_seat(frame, &session->game, seat);
        widget_seat_card(frame, &session->game, seat);
    }
    widget_hand(frame, session, session_awaits_player(session));
}
