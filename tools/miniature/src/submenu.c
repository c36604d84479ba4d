#include <gui/elements.h>
#include <gui/modules/submenu.h>

#include "canvas.h"
#include "view.h"

#define MOST_ITEMS 16
#define LABEL_BYTES 64
#define ROW_HEIGHT 12
#define ROWS 4
#define LABEL_WIDTH 116

typedef struct {
    char label[LABEL_BYTES];
    uint32_t index;
    SubmenuItemCallback callback;
    void* context;
} Item;

struct Submenu {
    View view;
    char header[LABEL_BYTES];
    Item items[MOST_ITEMS];
    size_t count, chosen;
};

static void draw_label(Canvas* canvas, int32_t y, const char* label) {
    char shown[LABEL_BYTES + 3];
    strcpy(shown, label);
    if(canvas_string_width(canvas, label) > LABEL_WIDTH)
        strcpy(shown + canvas_fit(canvas, label, LABEL_WIDTH - 8), "...");
    canvas_draw_str(canvas, 4, y, shown);
}

// As on the device, the header is not shortened.
static void submenu_view_draw_callback(Canvas* canvas, void* view) {
    Submenu* submenu = view;
    size_t first = submenu->chosen / ROWS * ROWS;
    canvas_draw_str(canvas, 2, 9, submenu->header);
    elements_scrollbar(canvas, submenu->chosen, submenu->count);
    for(size_t at = first; at < MIN(first + ROWS, submenu->count); at++) {
        int32_t top = (1 + at - first) * ROW_HEIGHT;
        canvas_set_color(canvas, ColorBlack);
        if(at == submenu->chosen) canvas_draw_box(canvas, 0, top, 124, ROW_HEIGHT - 1);
        canvas_set_color(canvas, at == submenu->chosen ? ColorWhite : ColorBlack);
        draw_label(canvas, top + 9, submenu->items[at].label);
    }
}

static void on_key(InputKey key, void* view) {
    Submenu* submenu = view;
    Item* item = &submenu->items[submenu->chosen];
    if(key == InputKeyOk && item->callback) item->callback(item->context, item->index);
    size_t step = key == InputKeyDown ? 1 : key == InputKeyUp ? submenu->count - 1 : 0;
    if(submenu->count) submenu->chosen = (submenu->chosen + step) % submenu->count;
}

Submenu* submenu_alloc(void) {
    Submenu* submenu = malloc(sizeof *submenu);
    submenu->view = (View){submenu_view_draw_callback, on_key};
    return submenu;
}

void submenu_free(Submenu* submenu) {
    free(submenu);
}

View* submenu_get_view(Submenu* submenu) {
    return &submenu->view;
}

void submenu_set_header(Submenu* submenu, const char* header) {
    strlcpy(submenu->header, header, LABEL_BYTES);
}

void submenu_add_item(
    Submenu* submenu, const char* label, uint32_t index, SubmenuItemCallback callback,
    void* context) {
    furi_check(submenu->count < MOST_ITEMS);
    Item* item = &submenu->items[submenu->count++];
    *item = (Item){.index = index, .callback = callback, .context = context};
    strlcpy(item->label, label, LABEL_BYTES);
}
