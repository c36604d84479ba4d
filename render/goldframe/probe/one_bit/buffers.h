/* Reads the buffer that a ready hook has found. */

static uint8_t followed_bytes[(GF_WIDTH + 7) * (GF_HEIGHT + 7) / 8]; /* at the last look */

static void show_byte(int32_t line, int32_t column, uint8_t byte, uint8_t changed) {
    for(int bit = 0; bit < 8; bit++) {
        int x = followed.is_in_pages ? column : 8 * column + 7 - bit;
        int y = followed.is_in_pages ? 8 * line + bit : line;
        if(changed >> bit & 1 && y < followed.rows)
            fill_screen(
                panel_to_frame((Rect){x, followed.top + y, 1, 1}),
                (byte >> bit & 1) != followed.is_negative);
    }
}

/* Returns whether it differs from followed_bytes, which is brought up to date if `takes`. */
static bool read_followed(bool takes, bool shows) {
    int32_t count = followed.is_in_pages ? (followed.rows + 7) / 8 : followed.rows;
    int32_t width = followed.is_in_pages ? screen.width : (screen.width + 7) / 8;
    bool has_changed = false;
    for(int32_t line = 0; followed.bytes && line < count; line++) {
        const uint8_t* now = followed.bytes + line * followed.stride;
        uint8_t *before = followed_bytes + line * width, differs = 0;
        for(int32_t i = 0; i < width; i++) /* with no branch, so that it takes many at a time */
            differs |= now[i] ^ before[i];
        has_changed |= differs != 0;
        for(int32_t i = 0; takes && (differs || is_outdated) && i < width; i++) {
            uint8_t changed = is_outdated ? 0xFF : now[i] ^ before[i];
            if(shows && changed) show_byte(line, i, now[i], changed);
            before[i] = now[i];
        }
    }
    return has_changed;
}

#define colour_of_paint(value) ((value) != 0)
#define judge_colours() ((void)0)
