#include "ui/widgets/chrome.h"

#include "ui/widgets/art.h"

#define LOGO_HEIGHT 38

void(widget_title)(Frame* frame, Box* page, GfPhrase title) {
    Box bar = box_take_top(page, TITLE_HEIGHT);
    frame_fill(frame, bar, BLACK);
    text_draw(frame, box_inset(bar, 1, 1), title, TEXT_IN(WHITE));
}

uint8_t(widget_plate)(Frame* frame, Box box, bool lit, uint8_t color) {
    if(!lit) return color;
    frame_fill_rounded(frame, box, 1, color);
    return !color;
}

void(widget_label)(Frame* frame, Box box, GfPhrase label, bool lit, uint8_t color) {
    uint8_t ink = widget_plate(frame, box, lit, color);
    text_draw(frame, box_inset(box, 2, 1), label, TEXT_IN(ink));
}

void(widget_row)(Frame* frame, Box box, GfKey label, bool selected) {
    widget_label(frame, box_inset(box, 0, 1), gf_phrase(label), selected, BLACK);
}

void(widget_answers)(Frame* frame, Box* page, GfKey first_label, uint8_t selected) {
    Box rows = box_take_bottom(page, 2 * ROW_HEIGHT + 1);
    for(uint8_t row = 0; row < 2; row++)
        widget_row(frame, box_take_top(&rows, ROW_HEIGHT), first_label + row, row == selected);
}

void(widget_side_arrows)(Frame* frame, Box box, int margin, uint8_t color) {
    box_take_left(&box, margin);
    box_take_right(&box, margin);
    bitmap_draw(frame, box_take_left(&box, ART_LEFT.width), &ART_LEFT, color);
    bitmap_draw(frame, box_take_right(&box, ART_RIGHT.width), &ART_RIGHT, color);
}

Box(widget_top_panel)(Frame* frame, Box* page, int height) {
    Box panel = box_take_top(page, height), rest = panel;
    for(int inset = PANEL_RADIUS; inset > 0; inset--)
        frame_fill(frame, box_inset(box_take_bottom(&rest, 1), inset, 0), BLACK);
    frame_fill(frame, rest, BLACK);
    return panel;
}

Box(widget_bottom_panel)(Frame* frame, Box* page, int height) {
    Box panel = box_take_bottom(page, height), rest = panel;
    for(int inset = PANEL_RADIUS; inset > 0; inset--)
        frame_fill(frame, box_inset(box_take_top(&rest, 1), inset, 0), BLACK);
    frame_fill(frame, rest, BLACK);
    return panel;
}

void(widget_logo)(Frame* frame, Box box) {
    Box logo = box_centered(box, box.w, LOGO_HEIGHT);
    bitmap_draw(frame, box_take_top(&logo, ART_CAP.height), &ART_CAP, WHITE);
    bitmap_draw(frame, box_take_bottom(&logo, ART_LOGO.height), &ART_LOGO, WHITE);
}
