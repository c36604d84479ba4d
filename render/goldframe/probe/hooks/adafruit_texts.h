/* Reports the texts. */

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
        if(is_in_colour()) letter.traits = colour != ground && !self->gfxFont ? GF_OPAQUE : 0;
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
