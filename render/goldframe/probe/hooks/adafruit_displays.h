/* The app's displays and canvases, and their buffers. */

/* Their headers may be there and yet not compile, in an app that does not use them. */
extern "C" __attribute__((weak)) uint8_t*
ssd1306_buffer(void*) __asm__("_ZN16Adafruit_SSD13069getBufferEv");
extern "C" __attribute__((weak)) uint8_t*
gray_oled_buffer(void*) __asm__("_ZN17Adafruit_GrayOLED9getBufferEv");
extern __attribute__((weak)) uint8_t pcd8544_buffer[];

namespace {

struct Display {
    Adafruit_GFX* gfx;
    GfBuffer buffer;
    int32_t depth; /* the bits of a pixel, or 0 if that is not known */
    bool is_canvas, is_searched, asks_for_wrapping, clears_to_ones;
    bool swaps_bytes; /* in its buffer, before it is sent */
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

GF_HELPER bool is_in_colour() {
    return gf_display_depth() > 1;
}

/* The library's colours are levels of grey, or else RGB565. */
GF_HELPER bool has_colours(const Display* display) {
    int32_t wanted = gf_display_depth() == 24 ? 16 : gf_display_depth();
    return !display->depth || display->depth == wanted;
}

/* The layout shows in where the second pixel of the first row goes. */
GF_HELPER void search_buffer(Display* display, uint8_t* bytes) {
    if(!display || !bytes || bytes == display->buffer.bytes || display->swaps_bytes) return;
    Adafruit_GFX* gfx = display->gfx;
    display->is_searched = true;
    if(display->depth > 1) {
        int32_t stride = (gfx->WIDTH * display->depth + 7) / 8;
        if(display->depth == gf_display_depth())
            display->buffer = {bytes, false, stride, 0, gfx->HEIGHT, false, display->depth};
        return;
    }
    if(gfx->WIDTH * gfx->HEIGHT < 16) return;
    uint8_t rotation = gfx->rotation, kept[2] = {bytes[0], bytes[1]};
    gfx->rotation = bytes[0] = bytes[1] = 0;
    is_hook_drawing = true;
    gfx->drawPixel(1, 0, 1);
    is_hook_drawing = false;
    bool is_in_pages = !bytes[0] && bytes[1] == 1, is_in_rows = bytes[0] == 0x40 && !bytes[1];
    bool is_in_nibbles = bytes[0] == 1 && !bytes[1];
    gfx->rotation = rotation;
    bytes[0] = kept[0];
    bytes[1] = kept[1];
    int32_t stride = is_in_pages ? gfx->WIDTH : (gfx->WIDTH + 7) / 8;
    if(is_in_pages || is_in_rows) {
        display->depth = 1;
        display->buffer = {bytes, is_in_pages, stride, 0, gfx->HEIGHT, false};
    } else if(is_in_nibbles) {
        display->depth = 4;
        search_buffer(display, bytes);
    }
}

/* The PCD8544's buffer is a global that begins with a logo, and it turns the other way. A colour
 * driver may be told its panel's size only after it is made, and then sets no WIDTH or HEIGHT. */
GF_HELPER bool use(Display* display) {
    if(!display) return false;
    const Adafruit_GFX* gfx = display->gfx;
    if(gfx->WIDTH == 84 && gfx->HEIGHT == 48 && !display->is_searched)
        search_buffer(display, pcd8544_buffer);
    bool turns_back = display->buffer.bytes && display->buffer.bytes == pcd8544_buffer;
    int32_t turns = (turns_back ? 4 - gfx->rotation : gfx->rotation) & 3;
    GfDisplay facts = {gfx, gfx->WIDTH, gfx->HEIGHT, turns, 0, display->is_canvas, false};
    if(is_in_colour() && !display->depth) {
        facts.width = turns % 2 ? gfx->_height : gfx->_width;
        facts.height = turns % 2 ? gfx->_width : gfx->_height;
    }
    facts.has_colours = has_colours(display);
    if(!gf_display_use(&facts)) return false;
    gf_display_follow(&display->buffer);
    return true;
}

GF_HOOK_IF_DEFINED(uint8_t*, *::getBuffer, (Adafruit_GFX * self)) {
    uint8_t* bytes = GF_REAL(*::getBuffer)(self);
    Display* display = display_at(self);
    search_buffer(display, bytes);
    if(use(display) && !display->is_canvas && !display->swaps_bytes)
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
#define IS_CANVAS(bits, parameters, arguments)                                                    \
    GF_HOOK_IF_DEFINED(void, *::GFXcanvas##bits, parameters) {                                    \
        GF_REAL(*::GFXcanvas##bits) arguments;                                                    \
        if(Display* display = display_at(self)) display->is_canvas = true, display->depth = bits; \
    }
#define SIZED Adafruit_GFX *self, uint16_t w, uint16_t h
/* clang-format off */
IS_CANVAS(1, (SIZED, bool allocates), (self, w, h, allocates))
IS_CANVAS(8, (SIZED, bool allocates), (self, w, h, allocates))
IS_CANVAS(16, (SIZED, bool allocates), (self, w, h, allocates))
IS_CANVAS(1, (SIZED), (self, w, h))
IS_CANVAS(8, (SIZED), (self, w, h))
IS_CANVAS(16, (SIZED), (self, w, h))
/* clang-format on */

GF_HELPER void stop_following(Display* display) {
    if(!display || !display->buffer.bytes) return;
    display->buffer = GfBuffer();
    use(display);
}

#define FREES_BUFFER(name)                                  \
    GF_HOOK_IF_DEFINED(void, name, (Adafruit_GFX * self)) { \
        stop_following(display_at(self));                   \
        GF_REAL(name)(self);                                \
    }
FREES_BUFFER(GFXcanvas1::~GFXcanvas1)
FREES_BUFFER(GFXcanvas8::~GFXcanvas8)
FREES_BUFFER(GFXcanvas16::~GFXcanvas16)

/* From then on, nothing tells which way round its bytes are. The calls that paint still do. */
GF_HOOK_IF_DEFINED(void, GFXcanvas16::byteSwap, (Adafruit_GFX * self)) {
    stop_following(display_at(self));
    if(Display* display = display_at(self)) display->swaps_bytes = true;
    GF_REAL(GFXcanvas16::byteSwap)(self);
}
