/* Follows the calls that paint, clear and send. */

static unsigned paint_calls, open_paint_calls;

/* Of calls within calls, the innermost is the one that paints. */
GF_HELPER void paint(Display* display, bool is_innermost, GfRect rect, uint16_t colour) {
    if(!is_innermost || display->buffer.bytes) return;
    if(!is_in_colour() && colour > 1 && colour != 0xFFFF)
        gf_screen_doubt("is drawn in a colour other than 0 and 1, which it shows as 1", true);
    gf_display_paint(rect, colour);
}

/* A negative size counts back from the place. */
GF_HELPER GfRect span(int x, int y, int w, int h) {
    return {w < 0 ? x + w + 1 : x, h < 0 ? y + h + 1 : y, w < 0 ? -w : w, h < 0 ? -h : h};
}

#define PAINTS(name, parameters, arguments, ...)                                  \
    GF_HOOK_IF_DEFINED(void, *::name, parameters) {                               \
        auto real = GF_REAL(*::name);                                             \
        gf_hook_is_frequent();                                                    \
        Display* display = display_at(self);                                      \
        bool is_screen = use(display);                                            \
        unsigned number = paint_calls += display != nullptr;                      \
        open_paint_calls++;                                                       \
        real arguments;                                                           \
        open_paint_calls--;                                                       \
        if(is_screen) paint(display, number == paint_calls, __VA_ARGS__, colour); \
    }
#define AT Adafruit_GFX *self, int16_t x, int16_t y
/* clang-format off */
PAINTS(drawPixel, (AT, uint16_t colour), (self, x, y, colour), {x, y, 1, 1})
PAINTS(writePixel, (AT, uint16_t colour), (self, x, y, colour), {x, y, 1, 1})
PAINTS(drawFastHLine, (AT, int16_t w, uint16_t colour), (self, x, y, w, colour), span(x, y, w, 1))
PAINTS(writeFastHLine, (AT, int16_t w, uint16_t colour), (self, x, y, w, colour), span(x, y, w, 1))
PAINTS(drawFastVLine, (AT, int16_t h, uint16_t colour), (self, x, y, h, colour), span(x, y, 1, h))
PAINTS(writeFastVLine, (AT, int16_t h, uint16_t colour), (self, x, y, h, colour), span(x, y, 1, h))
PAINTS(fillRect, (AT, int16_t w, int16_t h, uint16_t colour), (self, x, y, w, h, colour),
       span(x, y, w, h))
PAINTS(writeFillRect, (AT, int16_t w, int16_t h, uint16_t colour), (self, x, y, w, h, colour),
       span(x, y, w, h))
PAINTS(fillScreen, (Adafruit_GFX* self, uint16_t colour), (self, colour),
       {0, 0, self->_width, self->_height})
/* clang-format on */

/* A class that clears by calling fillScreen() has been seen to. */
#define CLEARS(name)                                              \
    GF_HOOK_IF_DEFINED(void, *::name, (Adafruit_GFX * self)) {    \
        unsigned before = paint_calls;                            \
        GF_REAL (*::name)(self);                                  \
        Display* display = display_at(self);                      \
        if(before == paint_calls && use(display)) clear(display); \
    }

GF_HELPER void clear(Display* display) {
    gf_display_cleared();
    if(display->clears_to_ones) gf_display_paint({0, 0, INT16_MAX, INT16_MAX}, true);
}
CLEARS(clearDisplay)
CLEARS(clearDisplayBuffer)
CLEARS(clearBuffer)
CLEARS(clear)

GF_HOOK_IF_DEFINED(bool, Adafruit_SharpMem::begin, (Adafruit_GFX * self)) {
    if(Display* display = display_at(self)) display->clears_to_ones = true;
    return GF_REAL(Adafruit_SharpMem::begin)(self);
}

/* A class that is derived from a canvas, and can send it, is a display. */
#define SENDS(name)                                            \
    GF_HOOK_IF_DEFINED(void, *::name, (Adafruit_GFX * self)) { \
        GF_REAL (*::name)(self);                               \
        Display* display = display_at(self);                   \
        if(display) display->is_canvas = false;                \
        if(!use(display)) return;                              \
        gf_display_sent();                                     \
        gf_display_finished();                                 \
    }
SENDS(display)
SENDS(refresh)

GF_HOOK_IF_DEFINED(void, *::invertDisplay, (Adafruit_GFX * self, bool is_on)) {
    GF_REAL (*::invertDisplay)(self, is_on);
    if(!use(display_at(self))) return;
    gf_display_doubt("is shown as it was drawn, though the display inverts it", is_on);
    gf_display_changed();
}

static const char SCROLLS[] = "is shown still, though the display scrolls it";

#define STARTS_SCROLLING(name)                                                     \
    GF_HOOK_IF_DEFINED(void, *::name, (void* self, uint8_t first, uint8_t last)) { \
        GF_REAL (*::name)(self, first, last);                                      \
        gf_display_doubt(SCROLLS, true);                                           \
        gf_display_changed();                                                      \
    }
STARTS_SCROLLING(startscrollright)
STARTS_SCROLLING(startscrollleft)
STARTS_SCROLLING(startscrolldiagright)
STARTS_SCROLLING(startscrolldiagleft)

GF_HOOK_IF_DEFINED(void, *::stopscroll, (void* self)) {
    GF_REAL (*::stopscroll)(self);
    gf_display_doubt(SCROLLS, false);
    gf_display_changed();
}
