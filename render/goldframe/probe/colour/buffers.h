/* Reads the buffer that a ready hook has found. */

static uint8_t followed_bytes[PIXELS * (GF_CHANNELS + (DEPTH == 24))]; /* at the last look */

/* A driver for fewer greys than the library has takes the high bits. */
static Colour read_followed_pixel(const uint8_t* row, int x) {
    if(DEPTH == 16) return read_rgb565(row, x, followed.is_swapped);
    if(DEPTH == 24) {
        const uint8_t* at = row + x * followed.depth / 8;
        return (Colour)(at[2] << 16 | at[1] << 8 | at[0]);
    }
    int bits = least(DEPTH, 8);
    return colour_of_grey(read_grey(row, x, followed.depth) >> (8 - bits), bits);
}

/* Returns whether it differs from followed_bytes, which is brought up to date if `takes`. */
static bool read_followed(bool takes, bool shows) {
    int32_t width = (screen.width * followed.depth + 7) / 8;
    bool has_changed = false;
    for(int32_t y = 0; followed.bytes && followed.depth && y < followed.rows; y++) {
        const uint8_t* now = followed.bytes + y * followed.stride;
        bool differs = bytes_differ(now, followed_bytes + y * width, width);
        has_changed |= differs;
        if(!takes || !(differs || is_outdated)) continue;
        __builtin_memcpy(followed_bytes + y * width, now, (size_t)width);
        for(int x = 0; shows && x < screen.width; x++) {
            Rect seen = panel_to_frame((Rect){x, followed.top + y, 1, 1});
            expect_pixel(seen.x, seen.y, read_followed_pixel(now, x));
        }
    }
    return has_changed;
}

static Colour colour_of_paint(uint32_t value) {
    return GF_CHANNELS == 3 ? colour_of_rgb565(value) : colour_of_grey(value, least(DEPTH, 8));
}

static void judge_colours(void) {
    static const char OTHER_COLOURS[] =
        "is drawn on a display that does not have the colours of screen.layout";
    int32_t kind = GF_HAS_BUFFER ? GF_DOUBT_SCREEN : GF_ERROR_SCREEN;
    set_remark(kind, OTHER_COLOURS, screen.id && !screen.has_colours, 0, 0);
}
