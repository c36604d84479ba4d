/* Reads the app's framebuffer into rows of bits. */

enum { DEPTH = 1, FORMAT = 0, INVERSION = GF_INVERTED, BUFFER_STRIDE = (BUFFER_WIDTH + 7) / 8 };

static uint8_t reverse_bits(uint8_t byte) {
    byte = (uint8_t)(byte >> 4 | byte << 4);
    byte = (uint8_t)((byte & 0xCC) >> 2 | (byte & 0x33) << 2);
    return (uint8_t)((byte & 0xAA) >> 1 | (byte & 0x55) << 1);
}

/* A bit for each of eight bytes that is not 0. The product gathers them in its top byte. */
static uint8_t pack_bytes(const uint8_t* bytes) {
    const uint64_t low_bits = 0x7F7F7F7F7F7F7F7Fu;
    uint64_t word;
    __builtin_memcpy(&word, bytes, sizeof word);
    word = ((((word & low_bits) + low_bits) | word) & ~low_bits) >> 7;
    bool is_little = __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__;
    return (uint8_t)(word * (is_little ? 0x8040201008040201u : 0x0102040810204080u) >> 56);
}

/* Eight pixels of a row, from x = 8 * column. */
static uint8_t read_eight(const uint8_t* framebuffer, int column, int y) {
    uint8_t byte = 0;
    switch(GF_LAYOUT) {
    case LAYOUT_XBM:
        return reverse_bits(framebuffer[y * BUFFER_STRIDE + column]);
    case LAYOUT_ROWS:
        return framebuffer[y * BUFFER_STRIDE + column];
    case LAYOUT_PAGES:
        for(int bit = 7, x = column * 8; bit >= 0 && x < BUFFER_WIDTH; bit--, x++)
            byte |= (uint8_t)((framebuffer[y / 8 * BUFFER_WIDTH + x] >> y % 8 & 1) << bit);
        break;
    case LAYOUT_BYTES:
        if(column < BUFFER_WIDTH / 8)
            return pack_bytes(framebuffer + y * BUFFER_WIDTH + column * 8);
        for(int bit = 7, x = column * 8; bit >= 0 && x < BUFFER_WIDTH; bit--, x++)
            byte |= (uint8_t)((framebuffer[y * BUFFER_WIDTH + x] != 0) << bit);
        break;
    }
    return byte;
}

static bool read_pixel(const uint8_t* framebuffer, int x, int y) {
    return read_eight(framebuffer, x >> 3, y) >> (~x & 7) & 1;
}

/* The pixels that one byte of the framebuffer holds, with any that only pad it. */
__attribute__((unused)) static Rect pixels_of_byte(int32_t index) {
    switch(GF_LAYOUT) {
    case LAYOUT_PAGES:
        return (Rect){index % BUFFER_WIDTH, index / BUFFER_WIDTH * 8, 1, 8};
    case LAYOUT_BYTES:
        return (Rect){index % BUFFER_WIDTH, index / BUFFER_WIDTH, 1, 1};
    default:
        return (Rect){index % BUFFER_STRIDE * 8, index / BUFFER_STRIDE, 8, 1};
    }
}

static void put_in_frame(int x, int y, bool is_set) {
    uint8_t* byte = &tables->rows[y * STRIDE + (x >> 3)];
    *byte = (uint8_t)((*byte & ~(0x80 >> (x & 7))) | is_set << (~x & 7));
}

/* The bits that pad a row of the frame are never set. */
static void read_turned_frame(const uint8_t* framebuffer) {
    for(int y = 0; y < BUFFER_HEIGHT; y++)
        for(int x = 0; x < BUFFER_WIDTH; x++) {
            Rect seen = as_seen(x, y);
            put_in_frame(seen.x, seen.y, read_pixel(framebuffer, x, y) ^ GF_INVERTED);
        }
}

static void read_frame(const uint8_t* framebuffer) {
    if(GF_ROTATE || GF_FLIP) {
        read_turned_frame(framebuffer);
        return;
    }
    for(int y = 0; y < GF_HEIGHT; y++) {
        for(int column = 0; column < STRIDE; column++)
            tables->rows[y * STRIDE + column] =
                read_eight(framebuffer, column, y) ^ (GF_INVERTED * 0xFF);
        tables->rows[y * STRIDE + STRIDE - 1] &= (uint8_t)(0xFF << (STRIDE * 8 - GF_WIDTH));
    }
}

/* Every byte but 0 reads as the same bit, so a golden cannot tell two such values apart. */
static void find_grey(const uint8_t* framebuffer) {
    if(GF_LAYOUT != LAYOUT_BYTES) return;
    uint8_t any = 0, all = 0xFF, ink = 0;
    for(int32_t i = 0; i < PIXELS; i++) { /* with no branch, so that it takes many at a time */
        any |= framebuffer[i];
        all &= framebuffer[i] ? framebuffer[i] : 0xFF;
    }
    for(int32_t i = 0; any && any != all && i < PIXELS; i++) {
        if(!ink) ink = framebuffer[i];
        if(!framebuffer[i] || framebuffer[i] == ink) continue;
        Rect seen = as_seen(i % BUFFER_WIDTH, i / BUFFER_WIDTH);
        add_error((GfError){GF_ERROR_GREY, GF_NONE, 0, framebuffer[i], seen.x, seen.y, ink, 0, 0});
        return;
    }
}

static bool is_ink(int x, int y) {
    return tables->rows[y * STRIDE + (x >> 3)] >> (~x & 7) & 1;
}

#define colour_in_frame is_ink
