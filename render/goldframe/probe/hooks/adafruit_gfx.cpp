/* The ready hook for Adafruit GFX, and for any display whose class is derived from it.
 *
 * Where the display has a buffer that can be found, that is the screen. Any other's screen is kept
 * from the calls of its functions for pixels, lines and rectangles. */
#include "gf_ready.h"

#if !__has_include("Adafruit_GFX.h")
#error "c.hooks has adafruit-gfx, but no folder in c.include has Adafruit_GFX.h"
#endif
#include "Adafruit_GFX.h"

/* Their headers may be there and yet not compile, in an app that does not use them. */
extern "C" __attribute__((weak)) uint8_t*
ssd1306_buffer(void*) __asm__("_ZN16Adafruit_SSD13069getBufferEv");
extern "C" __attribute__((weak)) uint8_t*
gray_oled_buffer(void*) __asm__("_ZN17Adafruit_GrayOLED9getBufferEv");

namespace {

struct Display {
    Adafruit_GFX* gfx;
    GfBuffer buffer;
    bool is_canvas, asks_for_wrapping, clears_to_ones;
};

enum { MAX_DISPLAYS = 64 };
Display displays[MAX_DISPLAYS];
bool is_hook_drawing; /* to find a glyph's ink, or a buffer's layout */

} // namespace

/* NULL for an object of some other class, whose method only has the same name. */
GF_HELPER Display* display_at(const void* object) {
    for(Display& display : displays)
        if(display.gfx == object) return is_hook_drawing ? nullptr : &display;
    return nullptr;
}

/* The class has no destructor to tell of its end, so the oldest canvas gives way. */
GF_HOOK_IF_DEFINED(void, Adafruit_GFX::Adafruit_GFX, (Adafruit_GFX * self, int16_t w, int16_t h)) {
    static unsigned oldest;
    gf_hook_is_frequent();
    GF_REAL(Adafruit_GFX::Adafruit_GFX)(self, w, h);
    if(is_hook_drawing) return;
    Display* display = display_at(self) ? display_at(self) : display_at(nullptr);
    for(int tries = 0; !display; tries++)
        if(displays[++oldest % MAX_DISPLAYS].is_canvas || tries == MAX_DISPLAYS)
            display = &displays[oldest % MAX_DISPLAYS];
    *display = Display();
    display->gfx = self;
}

GF_HELPER bool use(Display* display) {
    if(!display) return false;
    const Adafruit_GFX* gfx = display->gfx;
    GfDisplay facts = {gfx, gfx->WIDTH,         gfx->HEIGHT, gfx->rotation % 4,
                       0,   display->is_canvas, false};
    if(!gf_display_use(&facts)) return false;
    gf_display_follow(&display->buffer);
    return true;
}

/* Buffers. */

/* The layout shows in where the second pixel of the first row goes. */
GF_HELPER void search_buffer(Display* display, uint8_t* bytes) {
    if(!display || !bytes || bytes == display->buffer.bytes) return;
    Adafruit_GFX* gfx = display->gfx;
    if(gfx->WIDTH * gfx->HEIGHT < 16) return;
    uint8_t rotation = gfx->rotation, kept[2] = {bytes[0], bytes[1]};
    gfx->rotation = bytes[0] = bytes[1] = 0;
    is_hook_drawing = true;
    gfx->drawPixel(1, 0, 1);
    is_hook_drawing = false;
    bool is_in_pages = !bytes[0] && bytes[1] == 1, is_in_rows = bytes[0] == 0x40 && !bytes[1];
    gfx->rotation = rotation;
    bytes[0] = kept[0];
    bytes[1] = kept[1];
    int32_t stride = is_in_pages ? gfx->WIDTH : (gfx->WIDTH + 7) / 8;
    if(is_in_pages || is_in_rows)
        display->buffer = {bytes, is_in_pages, stride, 0, gfx->HEIGHT, false};
}

GF_HOOK_IF_DEFINED(uint8_t*, *::getBuffer, (Adafruit_GFX * self)) {
    uint8_t* bytes = GF_REAL(*::getBuffer)(self);
    Display* display = display_at(self);
    search_buffer(display, bytes);
    if(use(display) && !display->is_canvas)
        gf_screen_doubt(
            "lacks what the app wrote into the display's buffer", !display->buffer.bytes);
    return bytes;
}

/* begin() calls it. */
#define FINDS_BUFFER(name, getter)                          \
    GF_HOOK_IF_DEFINED(void, name, (Adafruit_GFX * self)) { \
        GF_REAL(name)(self);                                \
        Display* display = display_at(self);                \
        is_hook_drawing = true;                             \
        uint8_t* bytes = getter(self);                      \
        is_hook_drawing = false;                            \
        search_buffer(display, bytes);                      \
    }
FINDS_BUFFER(Adafruit_SSD1306::clearDisplay, ssd1306_buffer)
FINDS_BUFFER(Adafruit_GrayOLED::clearDisplay, gray_oled_buffer)

/* Older versions lack the last parameter, and with `*` a hook that does not fit is passed over. */
#define IS_CANVAS(name, parameters, arguments)                             \
    GF_HOOK_IF_DEFINED(void, name, parameters) {                           \
        GF_REAL(name) arguments;                                           \
        if(Display* display = display_at(self)) display->is_canvas = true; \
    }
#define SIZED Adafruit_GFX *self, uint16_t w, uint16_t h
/* clang-format off */
IS_CANVAS(*::GFXcanvas1, (SIZED, bool allocates), (self, w, h, allocates))
IS_CANVAS(*::GFXcanvas8, (SIZED, bool allocates), (self, w, h, allocates))
IS_CANVAS(*::GFXcanvas16, (SIZED, bool allocates), (self, w, h, allocates))
IS_CANVAS(*::GFXcanvas1, (SIZED), (self, w, h))
IS_CANVAS(*::GFXcanvas8, (SIZED), (self, w, h))
IS_CANVAS(*::GFXcanvas16, (SIZED), (self, w, h))
/* clang-format on */

GF_HOOK_IF_DEFINED(void, GFXcanvas1::~GFXcanvas1, (Adafruit_GFX * self)) {
    Display* display = display_at(self);
    if(display && display->buffer.bytes) {
        display->buffer = GfBuffer();
        use(display);
    }
    GF_REAL(GFXcanvas1::~GFXcanvas1)(self);
}

/* Painting. */

static unsigned paint_calls;

/* Of calls within calls, the innermost is the one that paints. */
GF_HELPER void paint(Display* display, bool is_innermost, GfRect rect, uint16_t colour) {
    if(!is_innermost || display->buffer.bytes) return;
    if(colour > 1 && colour != 0xFFFF)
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
        real arguments;                                                           \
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

/* Texts. */

namespace {

/* Has the library draw a glyph where nothing cuts it, to tell its ink. */
struct Tracer : Adafruit_GFX {
    enum { PEN = INT16_MAX / 2 };
    int32_t left, top;

    GF_UNWATCHED_ Tracer(int32_t x, int32_t y)
        : Adafruit_GFX(INT16_MAX, INT16_MAX), left(x - PEN), top(y - PEN) {
    }
    GF_UNWATCHED_ void trace(int16_t x, int16_t y, int16_t w, int16_t h) {
        gf_text_ink({left + x, top + y, w, h});
    }
    GF_UNWATCHED_ void drawPixel(int16_t x, int16_t y, uint16_t) override {
        trace(x, y, 1, 1);
    }
    GF_UNWATCHED_ void
    writeFillRect(int16_t x, int16_t y, int16_t w, int16_t h, uint16_t) override {
        trace(x, y, w, h);
    }
};

/* The call of write() that is under way. */
struct {
    bool is_open;
    int16_t x, y;
} writing;

} // namespace

GF_HELPER const GFXglyph* glyph_of(const GFXfont* font, uint8_t code) {
    return code >= font->first && code <= font->last ? &font->glyph[code - font->first] : nullptr;
}

/* A font that was cut down keeps a gap for each glyph that it lacks. */
GF_HELPER GfLetter
letter_at(const Adafruit_GFX* gfx, int x, int y, uint8_t code, int wide, int high) {
    enum { CLASSIC_WIDTH = 6, CLASSIC_HEIGHT = 8, NO_BREAK_SPACE = 0xA0 };
    GfLetter letter = GfLetter();
    letter.cell = {x, y, CLASSIC_WIDTH * wide, CLASSIC_HEIGHT * high};
    if(const GFXfont* font = gfx->gfxFont) {
        const GFXglyph* glyph = glyph_of(font, code);
        int ascent = font->yAdvance * high / 2;
        bool is_space = code == ' ' || code == NO_BREAK_SPACE;
        letter.cell = {x, y - ascent, glyph ? glyph->xAdvance * wide : 0, ascent};
        letter.is_missing = code && (!glyph || !(is_space || (glyph->width && glyph->height)));
    }
    letter.code = code;
    letter.is_byte = true;
    letter.x = x;
    letter.next_x = x + letter.cell.w;
    letter.y = letter.next_y = y;
    return letter;
}

GF_HOOK_IF_DEFINED(
    void, Adafruit_GFX::drawChar,
    (AT, unsigned char code, uint16_t colour, uint16_t ground, uint8_t wide, uint8_t high)) {
    enum { INVERSE = 2 };
    gf_hook_is_frequent();
    if(Display* display = display_at(self)) {
        use(display);
        GfLetter letter = letter_at(self, x, y, code, wide, high);
        letter.is_wrapped = writing.is_open && y != writing.y && !display->asks_for_wrapping;
        if(letter.is_wrapped) letter.x = writing.x, letter.y = writing.y;
        if(colour == INVERSE) letter.traits = GF_INVERTS | GF_STANDS_OUT;
        if(!colour && ground && !self->gfxFont) letter.traits = GF_STANDS_OUT;
        writing.is_open = false;
        gf_text_glyph(&letter);
        is_hook_drawing = true;
        Tracer tracer(x, y);
        tracer.gfxFont = self->gfxFont;
        tracer._cp437 = self->_cp437;
        if(!letter.is_missing && (!self->gfxFont || glyph_of(self->gfxFont, code)))
            GF_REAL(Adafruit_GFX::drawChar)(
                &tracer, Tracer::PEN, Tracer::PEN, code, 1, 1, wide, high);
        is_hook_drawing = false;
    }
    GF_REAL(Adafruit_GFX::drawChar)(self, x, y, code, colour, ground, wide, high);
}

/* It calls drawChar() only for a glyph that has pixels. */
GF_HOOK_IF_DEFINED(size_t, Adafruit_GFX::write, (Adafruit_GFX * self, uint8_t code)) {
    gf_hook_is_frequent();
    writing = {true, self->cursor_x, self->cursor_y};
    size_t count = GF_REAL(Adafruit_GFX::write)(self, code);
    if(writing.is_open && code != '\n' && code != '\r' && display_at(self)) {
        use(display_at(self));
        GfLetter letter =
            letter_at(self, writing.x, writing.y, code, self->textsize_x, self->textsize_y);
        gf_text_glyph(&letter);
    }
    writing.is_open = false;
    return count;
}

GF_HOOK_IF_DEFINED(void, Adafruit_GFX::setTextWrap, (Adafruit_GFX * self, bool wraps)) {
    if(Display* display = display_at(self)) display->asks_for_wrapping = wraps;
    GF_REAL(Adafruit_GFX::setTextWrap)(self, wraps);
}

GF_HOOK_IF_DEFINED(void, U8G2_FOR_ADAFRUIT_GFX::setFont, (void* self, const uint8_t* font)) {
    gf_screen_doubt("may have texts of U8g2_for_Adafruit_GFX, which are not checked", true);
    GF_REAL(U8G2_FOR_ADAFRUIT_GFX::setFont)(self, font);
}
