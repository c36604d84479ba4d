#include "ui/screens/screens.h"

#include "ui/widgets/chrome.h"

#define LOGO_ROOM 50
#define TAGLINE_HEIGHT 36

void screen_draw_splash(Frame* frame, const App* app) {
    (void)app;
    Box page = box_inset(frame_clear(frame, BLACK), 2, 20);
    widget_logo(frame, box_take_top(&page, LOGO_ROOM));
    Box tagline = box_take_top(&page, TAGLINE_HEIGHT);
    text_draw_key(frame, tagline, STR_SPLASH_TAGLINE, WHITE);
}
