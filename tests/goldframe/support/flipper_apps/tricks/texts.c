// Tricks that draw texts, well and badly. A comment names the trick on the line to be blamed.
#include <gui/elements.h>
#include <gui/modules/submenu.h>
#include <gui/view_dispatcher.h>

#include "tricks.h"

#define PAINTER(name)                         \
    static void paint_##name(Canvas* canvas); \
    void name(void) {                         \
        painter = paint_##name;               \
    }                                         \
    static void paint_##name(Canvas* canvas)

PAINTER(runs_off_the_right) {
    canvas_draw_str(canvas, 0, 10, "Fits");
    int32_t x = 130 - canvas_string_width(canvas, "HHH");
    canvas_draw_str(canvas, x, 30, "HHH"); // runs_off_the_right
}

PAINTER(runs_off_the_top) {
    canvas_draw_str_aligned(canvas, 64, -2, AlignCenter, AlignTop, "HIGH"); // runs_off_the_top
}

static void paint_upright(Canvas* canvas) {
    canvas_draw_str(canvas, 0, 120, "Low");
    canvas_draw_str(canvas, 0, 20, "Fits in landscape"); // runs_off_upright
}

void runs_off_upright(void) {
    view_port_set_orientation(view_port, ViewPortOrientationVerticalFlip);
    painter = paint_upright;
}

PAINTER(runs_off_turned) {
    canvas_set_font_direction(canvas, CanvasDirectionTopToBottom);
    canvas_draw_str(canvas, 110, 2, "Downwards");
    canvas_draw_str(canvas, 10, 2, "Down and down and down"); // runs_off_turned
}

PAINTER(overprints) {
    canvas_draw_str(canvas, 10, 20, "Score"); // overprints
    canvas_draw_str(canvas, 30, 22, "100");   // the other
}

PAINTER(lacks_letters) {
    canvas_draw_str(canvas, 0, 10, "Grüße – ᲐᲑ");
    canvas_draw_str(canvas, 0, 30, "Łódź"); // lacks_letters
}

// It has only a dot, for the letter o.
static uint8_t own_font[] = {
    1, 0, 1, 1, 1, 1, 1, 1, 3, [21] = 0, 6, 'o', 4, 0x6F, 0x01, 0, 0, 0, 4, 0xFF, 0xFF, 0, 0,
};

PAINTER(lacks_letters_in_its_own_font) {
    canvas_set_custom_u8g2_font(canvas, own_font);
    canvas_draw_str(canvas, 10, 10, "ooxo"); // lacks_letters_in_its_own_font
}

void hands_over_bad_texts(void) {
    Submenu* menu = submenu_alloc();
    submenu_set_header(menu, "A header that nothing shortens at all"); // the header
    submenu_add_item(menu, "Good", 0, NULL, NULL);
    submenu_add_item(menu, "Żubr, and then too much for one row", 1, NULL, NULL); // the label
    ViewDispatcher* dispatcher = view_dispatcher_alloc();
    view_dispatcher_add_view(dispatcher, 0, submenu_get_view(menu));
    view_dispatcher_switch_to_view(dispatcher, 0);
    view_dispatcher_attach_to_gui(
        dispatcher, furi_record_open(RECORD_GUI), ViewDispatcherTypeFullscreen);
}

PAINTER(breaks_a_line) {
    canvas_draw_str(canvas, 0, 10, "One\nTwo"); // breaks_a_line
    canvas_draw_str(canvas, 0, 30, "Nothing is lost\r\n\n");
}

PAINTER(crowds_its_buttons) {
    canvas_draw_str(canvas, 0, 50, "Just above the buttons");
    elements_button_left(canvas, "Previous page"); // crowds_its_buttons
    elements_button_right(canvas, "The next page");
}

// The rest have no fault.

PAINTER(fills_text_boxes) {
    elements_text_box(canvas, 0, 0, 128, 20, AlignLeft, AlignTop, "One\nTwo", false);
    elements_text_box(canvas, 0, 30, 128, 20, AlignLeft, AlignTop, "One\nTwo\nThree", true);
}

PAINTER(overfills_a_text_box) {
    elements_text_box(canvas, 0, 0, 128, 20, AlignLeft, AlignTop, "One\n{Two}\nThree", false);
    elements_text_box(canvas, 0, 30, 128, 20, AlignLeft, AlignTop, "Four", false);
}

PAINTER(fills_the_screen) {
    canvas_draw_str(canvas, 0, 7, "HHH");
    canvas_draw_str(canvas, 129 - canvas_string_width(canvas, "HHH"), 64, "HHH");
    canvas_draw_frame(canvas, 40, 20, 30, 20); // the frame
    canvas_draw_dot(canvas, 100, 5);           // the dot
    __asm volatile("");
}

PAINTER(casts_a_shadow) {
    canvas_draw_str(canvas, 11, 21, "Title");
    canvas_draw_str(canvas, 10, 20, "Title");
}

PAINTER(opens_a_dialog) {
    canvas_draw_str(canvas, 10, 30, "What lies underneath");
    canvas_set_color(canvas, ColorWhite);
    canvas_draw_box(canvas, 30, 15, 60, 25);
    canvas_set_color(canvas, ColorBlack);
    canvas_draw_str(canvas, 40, 31, "Paused");
}

PAINTER(sets_side_by_side) {
    canvas_draw_str(canvas, 10, 20, "HH");
    canvas_draw_str(canvas, 9 + canvas_string_width(canvas, "HH"), 20, "EE");
    canvas_draw_str(canvas, 10, 27, "BB");
}

PAINTER(scrolls_a_list) {
    canvas_draw_str(canvas, 0, 67, "Last"); // scrolls_a_list
    elements_scrollbar(canvas, 0, 3);
}

static void paint_marquee(Canvas* canvas) {
    int32_t x = -(int32_t)(furi_get_tick() / 50 % 40) - 5;
    canvas_draw_str(canvas, x, 30, "News that is too long for the screen"); // scrolls_sideways
}

static void redraw(void* context) {
    view_port_update(context);
}

void scrolls_sideways(void) {
    painter = paint_marquee;
    furi_timer_start(furi_timer_alloc(redraw, FuriTimerTypePeriodic, view_port), 50);
}

PAINTER(writes_too_much) {
    for(int times = 0; times < 100; times++)
        canvas_draw_str(canvas, 0, 10, "                         ");
}
