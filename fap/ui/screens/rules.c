#include "ui/screens/screens.h"

#include "ui/widgets/chrome.h"

// Both draw at the top of `rest`, and return how many lines they take, in view or not.

static int draw_heading(Frame* frame, Box rest, GfPhrase heading) {
    Box line = box_take_top(&rest, TEXT_PITCH);
    frame_fill(frame, box_inset(line, 0, -1), BLACK);
    text_draw(frame, box_centered(line, RULEBOOK_WIDTH, line.h), heading, TEXT_IN(WHITE));
    return 1;
}

static int draw_paragraph(Frame* frame, Box rest, GfPhrase paragraph, int first_line) {
    Box column = box_inset(rest, (rest.w - RULEBOOK_WIDTH) / 2, 0);
    TextStyle style = {.align = ALIGN_LEFT, .scrolling = true, .first_line = first_line};
    return text_draw(frame, column, paragraph, style) - first_line;
}

// The text runs to dozens of pages, so the bottom row of pixels says how much of it has been seen.
static void draw_progress(Frame* frame, int paragraphs) {
    int length = FRAME_WIDTH * paragraphs / RULEBOOK_PARAGRAPHS;
    frame_fill(frame, (Box){0, FRAME_HEIGHT - 1, length, 1}, BLACK);
}

// Scrolling stops while the page is still full, so the page ends before the text does.
void screen_draw_rules(Frame* frame, const App* app) {
    Box page = box_centered(frame_clear(frame, WHITE), FRAME_WIDTH, RULEBOOK_PAGE * TEXT_PITCH);
    int first_line = app->rules.line;
    int at = app->rules.paragraph;
    for(int line = 0; line < RULEBOOK_PAGE; at++, line++) {
        GfPhrase phrase = gf_phrase(rulebook_key(at));
        Box rest = page;
        box_take_top(&rest, line * TEXT_PITCH);
        if(!rulebook_is_heading(at))
            line += draw_paragraph(frame, rest, phrase, first_line);
        else if(line > RULEBOOK_LOWEST_HEADING)
            break;
        else if(first_line == 0)
            line += draw_heading(frame, rest, phrase);
        first_line = 0;
    }
    draw_progress(frame, at);
}
