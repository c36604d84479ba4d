/* The pixels of the screen that is watched. */

enum {
    SHOWN = 1,  /* the pixel was ink at the last look */
    COMING = 2, /* it is ink now */
    LOST = 4,   /* it has changed since its text drew it */
    BLOCK = 64,
};

static bool colour_at(int32_t pixel) {
    return pixels[pixel] & SHOWN;
}

static void expect_pixel(int x, int y, bool is_set) {
    uint8_t* pixel = &pixels[y * GF_WIDTH + x];
    if(!(*pixel & COMING) == !is_set) return;
    *pixel ^= COMING;
    dirty = joined(dirty, (Rect){x, y, 1, 1});
}

static void read_byte(int32_t index) {
    seen_bytes[index] = watched[index];
    Rect held = pixels_of_byte(index);
    for(int y = held.y; y < least(held.y + held.h, BUFFER_HEIGHT); y++)
        for(int x = held.x; x < least(held.x + held.w, BUFFER_WIDTH); x++) {
            Rect seen = as_seen(x, y);
            expect_pixel(seen.x, seen.y, read_pixel(watched, x, y));
        }
}

static void read_changed_bytes(void) {
    for(int32_t start = 0; start < GF_BUFFER_BYTES; start += BLOCK) {
        int32_t end = least(start + BLOCK, GF_BUFFER_BYTES);
        uint8_t differs = 0;
        for(int32_t i = start; i < end; i++) /* with no branch, so that it takes many at a time */
            differs |= watched[i] ^ seen_bytes[i];
        for(int32_t i = start; differs && i < end; i++)
            if(watched[i] != seen_bytes[i]) read_byte(i);
    }
}

/* Returns whether it has changed since the last look. */
static bool take_pixel(int32_t pixel) {
    if(!(pixels[pixel] & SHOWN) == !(pixels[pixel] & COMING)) return false;
    pixels[pixel] = (pixels[pixel] ^ SHOWN) | LOST;
    return true;
}

#ifdef GOLDFRAME_DEVICE
static uint64_t hash_of_screen(void) {
    uint64_t hash = 0;
    for(int32_t i = 0; i < PIXELS; i += 8) {
        uint64_t eight = 0;
        __builtin_memcpy(&eight, pixels + i, i + 8 <= PIXELS ? 8 : PIXELS % 8);
        hash = gf_mix(hash, (int64_t)(eight & SHOWN * UINT64_C(0x0101010101010101)));
    }
    return hash;
}

static bool is_coming_uniform(Rect rect, uint8_t colour) {
    for(int y = rect.y; y < rect.y + rect.h; y++)
        for(int x = rect.x; x < rect.x + rect.w; x++)
            if((pixels[y * GF_WIDTH + x] & COMING) != colour) return false;
    return true;
}

static bool is_about_to_be_blank(void) {
    uint8_t colour = pixels[0] & COMING;
    return is_coming_uniform(dirty, colour) &&
           is_coming_uniform((Rect){0, 0, GF_WIDTH, GF_HEIGHT}, colour);
}
#endif
