#include "ui/screens/screens.h"

#include "ui/widgets/chrome.h"

// Both cut the lines that they show off the top of `page`.

static void draw_heading(Frame* frame, Box* page, GfPhrase heading) {
    Box line = box_take_top(page, TEXT_PITCH);
    frame_fill(frame, box_inset(line, 0, -1), BLACK);
    text_draw(frame, box_centered(line, RULEBOOK_WIDTH, line.h), heading, TEXT_IN(WHITE));
}

static void draw_paragraph(Frame* frame, Box* page, GfPhrase paragraph, int first_line) {
    Box column = box_inset(*page, (page->w - RULEBOOK_WIDTH) / 2, 1);
    TextStyle style = {.align = ALIGN_LEFT, .scrolling = true, .first_line = first_line};
    int lines = text_draw(frame, column, paragraph, style);
    box_take_top(page, (lines - first_line) * TEXT_PITCH);
}

// Scrolling stops while the page is still full, so the page ends before the text does.
void screen_draw_rules(Frame* frame, const App* app) {
    Box page = box_centered(frame_clear(frame, WHITE), FRAME_WIDTH, RULEBOOK_PAGE * TEXT_PITCH);
    int first_line = app->rules.line;
    for(int at = app->rules.paragraph; page.h > 0; at++) {
        GfPhrase phrase = gf_phrase(rulebook_key(at));
        if(!rulebook_is_heading(at))
            draw_paragraph(frame, &page, phrase, first_line);
        else if(first_line == 0)
            draw_heading(frame, &page, phrase);
        box_take_top(&page, TEXT_PITCH);
        first_line = 0;
    }
}
