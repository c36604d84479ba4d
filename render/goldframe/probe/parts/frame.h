/* The finished frame, read from the app's layout into rows of bits. */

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

static uint8_t mirror_bits(uint8_t byte) {
    byte = (uint8_t)(byte >> 4 | byte << 4);
    byte = (uint8_t)((byte & 0xCC) >> 2 | (byte & 0x33) << 2);
    return (uint8_t)((byte & 0xAA) >> 1 | (byte & 0x55) << 1);
}

/* Eight pixels of a row, from x = 8 * column. */
static uint8_t read_eight(const uint8_t* framebuffer, int column, int y) {
    if(GF_LAYOUT == LAYOUT_XBM) return mirror_bits(framebuffer[y * STRIDE + column]);
    if(GF_LAYOUT == LAYOUT_ROWS) return framebuffer[y * STRIDE + column];
    uint8_t byte = 0;
    for(int bit = 0, x = column * 8; bit < 8 && x < GF_WIDTH; bit++, x++) {
        bool set = GF_LAYOUT == LAYOUT_PAGES ? framebuffer[y / 8 * GF_WIDTH + x] >> y % 8 & 1
                                             : framebuffer[y * GF_WIDTH + x] != 0;
        byte |= (uint8_t)(set << (7 - bit));
    }
    return byte;
}

static void read_frame(const uint8_t* framebuffer) {
    for(int y = 0; y < GF_HEIGHT; y++) {
        for(int column = 0; column < STRIDE; column++)
            tables->rows[y * STRIDE + column] =
                read_eight(framebuffer, column, y) ^ (GF_INVERTED * 0xFF);
        tables->rows[y * STRIDE + STRIDE - 1] &= (uint8_t)(0xFF << (STRIDE * 8 - GF_WIDTH));
    }
}

/* Every byte but 0 reads as the same bit, so a golden cannot tell two such values apart. */
static void find_grey(const uint8_t* framebuffer) {
    uint8_t ink = 0;
    for(int32_t i = 0; GF_LAYOUT == LAYOUT_BYTES && i < PIXELS; i++) {
        if(!ink) ink = framebuffer[i];
        if(!framebuffer[i] || framebuffer[i] == ink) continue;
        int x = i % GF_WIDTH, y = i / GF_WIDTH;
        add_error((GfError){GF_ERROR_GREY, GF_NONE, 0, framebuffer[i], x, y, ink, 0, 0});
        return;
    }
}

static bool is_ink(int x, int y) {
    return tables->rows[y * STRIDE + (x >> 3)] >> (~x & 7) & 1;
}

/* Of a place that is wholly off screen, nothing can be told. */
static bool is_blank(Rect place) {
    Rect seen = part_on_screen(place.x, place.y, place.w, place.h);
    for(int y = seen.y; y < seen.y + seen.h; y++)
        for(int x = seen.x; x < seen.x + seen.w; x++)
            if(is_ink(x, y) != is_ink(seen.x, seen.y)) return false;
    return seen.w > 0 && seen.h > 0;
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

static bool contains(Rect outer, Rect inner) {
    return inner.x >= outer.x && inner.x + inner.w <= outer.x + outer.w && inner.y >= outer.y &&
           inner.y + inner.h <= outer.y + outer.h;
}
