#include "Adafruit_SSD1306.h"

#include <string.h>

/* A glyph is a pattern made from its code. This font has no 3. */
static const GFXglyph DIGITS[] = {{7, 12, 9}, {7, 12, 9}, {7, 12, 9}, {0, 0, 9}, {7, 12, 9}};
const GFXfont Digits9pt7b = {DIGITS, '0', '4', 18};

Adafruit_GFX::Adafruit_GFX(int16_t w, int16_t h) : WIDTH(w), HEIGHT(h), _width(w), _height(h) {
}

void Adafruit_GFX::setRotation(uint8_t turns) {
    rotation = turns;
    _width = turns % 2 ? HEIGHT : WIDTH;
    _height = turns % 2 ? WIDTH : HEIGHT;
}

bool Adafruit_GFX::to_panel(int16_t& x, int16_t& y) {
    int right = _width - 1 - x, below = _height - 1 - y;
    int ways[] = {x, below, right, y, x};
    bool is_inside = x >= 0 && y >= 0 && right >= 0 && below >= 0;
    x = ways[rotation];
    y = ways[(rotation + 3) % 4];
    return is_inside;
}

void Adafruit_GFX::writeFillRect(int16_t x, int16_t y, int16_t w, int16_t h, uint16_t colour) {
    for(int i = 0; i < w * h; i++)
        drawPixel(x + i % w, y + i / w, colour);
}

void Adafruit_GFX::fillScreen(uint16_t colour) {
    writeFillRect(0, 0, _width, _height, colour);
}

void Adafruit_GFX::drawChar(
    int16_t left, int16_t top, unsigned char code, uint16_t ink, uint16_t ground, uint8_t wide,
    uint8_t high) {
    GFXglyph glyph = gfxFont ? gfxFont->glyph[code - gfxFont->first] : GFXglyph{5, 7, 6};
    if(gfxFont) top -= glyph.height * high;
    for(int y = 0; y <= glyph.height; y++)
        for(int x = 0; x < glyph.xAdvance; x++) {
            bool is_dot = !x || !y || (y % 2 == 0 && code >> (x + y) % 7 & 1);
            is_dot &= code != ' ' && x < glyph.width && y < glyph.height;
            if(is_dot || (ink != ground && !gfxFont))
                writeFillRect(left + x * wide, top + y * high, wide, high, is_dot ? ink : ground);
        }
}

size_t Adafruit_GFX::write(uint8_t code) {
    bool is_known = !gfxFont || (code >= gfxFont->first && code <= gfxFont->last);
    GFXglyph glyph =
        gfxFont && is_known ? gfxFont->glyph[code - gfxFont->first] : GFXglyph{6, 8, 6};
    if(code == '\n' || (wrap && is_known && cursor_x + glyph.width * textsize_x > _width))
        setCursor(0, cursor_y + textsize_y * (gfxFont ? gfxFont->yAdvance : 8));
    if(code == '\n' || code == '\r' || !is_known) return 1;
    if(glyph.width)
        drawChar(cursor_x, cursor_y, code, textcolor, textbgcolor, textsize_x, textsize_y);
    cursor_x += glyph.xAdvance * textsize_x;
    return 1;
}

void Adafruit_GFX::print(const char* text) {
    while(*text)
        write(*text++);
}

GFXcanvas1::GFXcanvas1(uint16_t w, uint16_t h)
    : Adafruit_GFX(w, h), buffer(new uint8_t[w / 8 * h]()) {
}

GFXcanvas1::~GFXcanvas1() {
    memset(buffer, 0x55, WIDTH / 8 * HEIGHT);
    delete[] buffer;
}

void GFXcanvas1::drawPixel(int16_t x, int16_t y, uint16_t colour) {
    if(!to_panel(x, y)) return;
    uint8_t &byte = buffer[(y * WIDTH + x) / 8], bit = 128 >> x % 8;
    byte = colour ? byte | bit : byte & ~bit;
}

void GFXcanvas1::fillScreen(uint16_t colour) {
    memset(buffer, colour ? 255 : 0, WIDTH / 8 * HEIGHT);
}

bool Adafruit_SSD1306::begin(uint8_t, uint8_t) {
    clearDisplay();
    writeFillRect(40, 8, 48, 16, 1);
    return true;
}

void Adafruit_SSD1306::display() {
}

void Adafruit_SSD1306::clearDisplay() {
    memset(buffer, 0, sizeof buffer);
}

void Adafruit_SSD1306::drawPixel(int16_t x, int16_t y, uint16_t colour) {
    if(!to_panel(x, y) || colour > 2) return;
    uint8_t &byte = buffer[y / 8 * WIDTH + x], bit = 1 << y % 8;
    byte = colour == 2 ? byte ^ bit : colour ? byte | bit : byte & ~bit;
}

uint8_t* Adafruit_SSD1306::getBuffer() {
    return buffer;
}
