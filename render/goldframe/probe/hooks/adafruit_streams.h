/* Follows the pixels that are streamed into a window of a colour display, as a bitmap's are. */

static struct {
    GfRect window;
    int32_t next;
} stream;

static const char UNSEEN_STREAM[] = "lacks the pixels that the app sent to the display by itself";

/* What a call that paints sends is known from that call. */
GF_HELPER bool is_apps_stream(Adafruit_GFX* self) {
    gf_hook_is_frequent();
    return is_in_colour() && !open_paint_calls && use(display_at(self));
}

GF_HELPER void stream_pixel(uint16_t colour) {
    GfRect window = stream.window;
    if(window.w * window.h <= 0) return;
    if(!stream.next) gf_screen_doubt(UNSEEN_STREAM, false);
    int32_t at = stream.next++ % (window.w * window.h);
    gf_display_paint({window.x + at % window.w, window.y + at / window.w, 1, 1}, colour);
}

GF_HOOK_IF_DEFINED(
    void, *::setAddrWindow,
    (Adafruit_GFX * self, uint16_t x, uint16_t y, uint16_t w, uint16_t h)) {
    auto real = GF_REAL(*::setAddrWindow);
    if(is_apps_stream(self)) {
        stream = {{x, y, w, h}, 0};
        gf_screen_doubt(UNSEEN_STREAM, true);
    }
    real(self, x, y, w, h);
}

#define STREAMS(name, parameters, arguments, count, colour)                       \
    GF_HOOK_IF_DEFINED(void, *::name, parameters) {                               \
        auto real = GF_REAL(*::name);                                             \
        for(uint32_t i = 0, end = is_apps_stream(self) ? count : 0; i < end; i++) \
            stream_pixel(colour);                                                 \
        open_paint_calls++;                                                       \
        real arguments;                                                           \
        open_paint_calls--;                                                       \
    }
/* clang-format off */
STREAMS(pushColor, (Adafruit_GFX* self, uint16_t colour), (self, colour), 1, colour)
STREAMS(writeColor, (Adafruit_GFX* self, uint16_t colour, uint32_t count), (self, colour, count),
        count, colour)
STREAMS(writePixels,
        (Adafruit_GFX* self, uint16_t* colours, uint32_t count, bool waits, bool is_big_endian),
        (self, colours, count, waits, is_big_endian), count,
        is_big_endian ? __builtin_bswap16(colours[i]) : colours[i])
/* clang-format on */
