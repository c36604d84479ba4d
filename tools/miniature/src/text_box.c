#include <gui/modules/text_box.h>

#include "canvas.h"
#include "view.h"

#define LINE_HEIGHT 11 // so that the edge of the screen cuts the last line
#define LINE_WIDTH 124

struct TextBox {
    View view;
    const char* text;
    int32_t first_line;
    bool has_more; // below the screen
};

static void text_box_view_draw_callback(Canvas* canvas, void* view) {
    TextBox* box = view;
    const char* rest = box->text;
    for(int32_t row = -box->first_line; *rest && row * LINE_HEIGHT < PANEL_HEIGHT; row++) {
        char line[3 * LINE_WIDTH];
        size_t length = canvas_fit(canvas, rest, LINE_WIDTH);
        strlcpy(line, rest, MIN(length + 1, sizeof line));
        if(row >= 0) canvas_draw_str(canvas, 2, (row + 1) * LINE_HEIGHT, line);
        rest += length + (rest[length] == '\n');
    }
    box->has_more = *rest;
}

static void on_key(InputKey key, void* view) {
    TextBox* box = view;
    if(key == InputKeyDown && box->has_more) box->first_line++;
    if(key == InputKeyUp && box->first_line) box->first_line--;
}

TextBox* text_box_alloc(void) {
    TextBox* box = malloc(sizeof *box);
    *box = (TextBox){{text_box_view_draw_callback, on_key}, .text = ""};
    return box;
}

void text_box_free(TextBox* box) {
    free(box);
}

View* text_box_get_view(TextBox* box) {
    return &box->view;
}

void text_box_set_text(TextBox* box, const char* text) {
    box->text = text;
    box->first_line = 0;
}
