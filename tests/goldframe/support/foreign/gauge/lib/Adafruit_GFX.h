/* A miniature with the names and habits of Adafruit GFX: text comes a byte at a time and wraps by
 * itself, and a display's class need only draw a pixel. */
#pragma once
#include <stddef.h>
#include <stdint.h>

struct GFXglyph {
    uint8_t width, height, xAdvance;
};

struct GFXfont {
    const GFXglyph* glyph;
    uint16_t first, last;
    uint8_t yAdvance;
};

extern const GFXfont Digits9pt7b;

class Adafruit_GFX {
  public:
    Adafruit_GFX(int16_t w, int16_t h);
    virtual void drawPixel(int16_t x, int16_t y, uint16_t colour) = 0;
    virtual void writeFillRect(int16_t x, int16_t y, int16_t w, int16_t h, uint16_t colour);
    virtual void fillScreen(uint16_t colour);
    virtual void invertDisplay(bool) {
    }
    virtual size_t write(uint8_t code);
    void print(const char* text);
    void drawChar(int16_t, int16_t, unsigned char, uint16_t, uint16_t, uint8_t, uint8_t);
    void setRotation(uint8_t turns);
    /* clang-format off */
    void setCursor(int16_t x, int16_t y) { cursor_x = x, cursor_y = y; }
    void setTextColor(uint16_t ink, uint16_t ground) { textcolor = ink, textbgcolor = ground; }
    void setTextSize(uint8_t size) { textsize_x = textsize_y = size; }
    void setTextWrap(bool is_on) { wrap = is_on; }
    void setFont(const GFXfont* font) { gfxFont = font; }
    /* clang-format on */

  protected:
    bool to_panel(int16_t& x, int16_t& y);
    int16_t WIDTH, HEIGHT, _width, _height, cursor_x = 0, cursor_y = 0;
    uint16_t textcolor = 0xFFFF, textbgcolor = 0xFFFF;
    uint8_t textsize_x = 1, textsize_y = 1, rotation = 0;
    bool wrap = true, _cp437 = false;
    const GFXfont* gfxFont = nullptr;
};

class GFXcanvas1 : public Adafruit_GFX {
  public:
    GFXcanvas1(uint16_t w, uint16_t h);
    ~GFXcanvas1();
    void drawPixel(int16_t x, int16_t y, uint16_t colour);
    void fillScreen(uint16_t colour);
    uint8_t* getBuffer() const {
        return buffer;
    }

  private:
    uint8_t* buffer;
};

#define CANVAS_OF(bits)                                                 \
    class GFXcanvas##bits : public Adafruit_GFX {                       \
      public:                                                           \
        GFXcanvas##bits(uint16_t w, uint16_t h)                         \
            : Adafruit_GFX(w, h), buffer(new uint##bits##_t[w * h]()) { \
        }                                                               \
        void drawPixel(int16_t x, int16_t y, uint16_t colour) {         \
            if(to_panel(x, y)) buffer[y * WIDTH + x] = colour;          \
        }                                                               \
        uint##bits##_t* getBuffer() const {                             \
            return buffer;                                              \
        }                                                               \
                                                                        \
      private:                                                          \
        uint##bits##_t* buffer;                                         \
    }
CANVAS_OF(8);
CANVAS_OF(16);
