/* Reads the app's framebuffer into a byte for each channel of each pixel. */

enum {
    DEPTH = GF_LAYOUT == LAYOUT_RGB888 ? 24
    : GF_CHANNELS == 3                 ? 16
                                       : 2 << (GF_LAYOUT - LAYOUT_GREY2),
    FORMAT = GF_LAYOUT - LAYOUT_GREY2 + (GF_LAYOUT < LAYOUT_RGB565BE),
    INVERSION = GF_INVERTED * (GF_CHANNELS == 3 ? 0xFFFFFF : 0xFF),
    BUFFER_STRIDE = (BUFFER_WIDTH * DEPTH + 7) / 8,
};

/* Here and below a level's bits are repeated, so that the highest is 255. */
static Colour colour_of_grey(uint32_t level, int bits) {
    uint32_t highest = (1u << bits) - 1;
    return (level & highest) * (0xFF / highest);
}

static Colour colour_of_rgb565(uint32_t value) {
    uint32_t spread = (value & 0xF800) << 8 | (value & 0x07E0) << 5 | (value & 0x001F) << 3;
    return spread | (spread & 0xE000E0) >> 5 | (spread & 0x00C000) >> 6;
}

static Colour read_grey(const uint8_t* row, int x, int bits) {
    return colour_of_grey((uint32_t)row[x * bits / 8] >> (8 - bits - x * bits % 8), bits);
}

static Colour read_rgb565(const uint8_t* row, int x, bool is_high_first) {
    return colour_of_rgb565(
        (uint32_t)(row[2 * x + !is_high_first] << 8 | row[2 * x + is_high_first]));
}

static Colour read_pixel(const uint8_t* framebuffer, int x, int y) {
    const uint8_t* row = framebuffer + y * BUFFER_STRIDE;
    if(DEPTH == 24) return gf_colour_at(row, x);
    if(DEPTH == 16) return read_rgb565(row, x, GF_LAYOUT == LAYOUT_RGB565BE);
    return read_grey(row, x, least(DEPTH, 8));
}

static void put_in_frame(int x, int y, Colour colour) {
    uint8_t* at = &tables->rows[y * STRIDE + x * GF_CHANNELS];
    for(int channel = GF_CHANNELS; channel--; colour >>= 8)
        at[channel] = (uint8_t)colour;
}

static void read_frame(const uint8_t* framebuffer) {
    for(int y = 0; y < BUFFER_HEIGHT; y++)
        for(int x = 0; x < BUFFER_WIDTH; x++) {
            Rect seen = as_seen(x, y);
            put_in_frame(seen.x, seen.y, read_pixel(framebuffer, x, y) ^ INVERSION);
        }
}

static Colour colour_of_frame(int32_t pixel) {
    return gf_colour_at(tables->rows, pixel);
}

#define colour_in_frame(x, y) colour_of_frame((y) * GF_WIDTH + (x))
#define find_grey(framebuffer) ((void)0)
