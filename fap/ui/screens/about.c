#include "ui/screens/screens.h"

#include "ui/version.h"
#include "ui/widgets/chrome.h"

#define PANEL_HEIGHT 59
#define NAME_HEIGHT 11

void screen_draw_about(Frame* frame, const App* app) {
    (void)app;
    Box page = frame_clear(frame, WHITE);
    widget_logo(frame, widget_top_panel(frame, &page, PANEL_HEIGHT));
    page = box_inset(page, 2, 5);
    text_draw_key(frame, box_take_top(&page, NAME_HEIGHT), STR_ABOUT_NAME, BLACK);
    GfPhrase version = str_about_version(JOKERI_VERSION_MAJOR, JOKERI_VERSION_MINOR);
    text_draw(frame, box_take_top(&page, 2 * TEXT_PITCH), version, TEXT_IN(BLACK));
    text_draw_key(frame, page, STR_ABOUT_LICENCE, BLACK);
}
