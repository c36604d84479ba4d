/* Rectangles of the screen, and what the finished frame shows in them. */

static int clamp(int64_t value, int limit) {
    return value < 0 ? 0 : value > limit ? limit : (int)value;
}

static bool on_screen(int x, int y, int w, int h) {
    return x >= 0 && y >= 0 && w >= 0 && h >= 0 && w <= GF_WIDTH - x && h <= GF_HEIGHT - y;
}

static Rect part_on_screen(int64_t x, int64_t y, int64_t w, int64_t h) {
    int left = clamp(x, GF_WIDTH), top = clamp(y, GF_HEIGHT);
    return (Rect){left, top, clamp(x + w, GF_WIDTH) - left, clamp(y + h, GF_HEIGHT) - top};
}

/* A text's ink, and the pixels round it. */
static Rect round_ink(const GfText* text) {
    return part_on_screen(
        (int64_t)text->x + text->ink_left - 1, (int64_t)text->y + text->ink_top - 1,
        (int64_t)text->ink_right - text->ink_left + 2,
        (int64_t)text->ink_bottom - text->ink_top + 2);
}

static int32_t least(int32_t a, int32_t b) {
    return a < b ? a : b;
}

/* Lines that are set tight share a row or two, and do not cover each other. */
static bool covers(Rect a, Rect b) {
    int32_t across = least(least(a.w, b.w), least(a.x + a.w - b.x, b.x + b.w - a.x));
    int32_t down = least(least(a.h, b.h), least(a.y + a.h - b.y, b.y + b.h - a.y));
    return across > 0 && 2 * down > least(a.h, b.h);
}

static Rect joined(Rect a, Rect b) {
    if(a.w <= 0) return b;
    int32_t x = least(a.x, b.x), y = least(a.y, b.y);
    return (Rect){x, y, -least(-a.x - a.w, -b.x - b.w) - x, -least(-a.y - a.h, -b.y - b.h) - y};
}

static bool contains(Rect outer, Rect inner) {
    return inner.x >= outer.x && inner.x + inner.w <= outer.x + outer.w && inner.y >= outer.y &&
           inner.y + inner.h <= outer.y + outer.h;
}

static bool is_left_by_fill(int x, int y) {
    return tables->strokes[y * GF_WIDTH + x] == last_fill_stroke;
}

static bool same(Rect a, Rect b) {
    return a.x == b.x && a.y == b.y && a.w == b.w && a.h == b.h;
}

/* As a field's next value would be. */
static bool is_in_line(Rect place, Rect old) {
    int32_t left = place.x - old.x, right = left + place.w - old.w;
    return place.y == old.y && (!left || !right || (left + right >= -1 && left + right <= 1));
}
