#include "gauge.h"

#include "Adafruit_SSD1306.h"

/* A display with no buffer, and a class that only has the same names. */
struct Bus {
    void drawPixel(int16_t, int16_t, uint16_t) {
    }
    void clear() {
    }
} bus;

struct Direct : Adafruit_GFX {
    Direct() : Adafruit_GFX(128, 32) {
    }
    void drawPixel(int16_t x, int16_t y, uint16_t colour) override {
        bus.drawPixel(x, y, colour);
    }
    void clear() {
        bus.clear();
    }
    void setAddrWindow(uint16_t, uint16_t, uint16_t, uint16_t) {
    }
    void writePixels(uint16_t*, uint32_t, bool, bool) {
    }
} direct;

static Adafruit_SSD1306 oled(128, 32), tall(128, 64);
static GFXcanvas1* canvas;
static Adafruit_GFX* gfx;

void start(int kind, int turns) {
    if(kind == OLED || kind == TALL)
        (kind == OLED ? oled : tall).begin(SSD1306_SWITCHCAPVCC, 0x3C);
    if(kind == OLED) oled.display();
    if(kind == CANVAS) canvas = new GFXcanvas1(128, 32);
    Adafruit_GFX* all[] = {
        &oled,
        canvas,
        &direct,
        &tall,
        kind == CANVAS_8 ? new GFXcanvas8(128, 32) : nullptr,
        kind == CANVAS_16 ? new GFXcanvas16(128, 32) : nullptr};
    gfx = all[kind];
    gfx->setRotation(turns);
    colour(1, 1);
    clear();
}

void clear() {
    gfx == &oled ? oled.clearDisplay() : gfx == &direct ? direct.clear() : gfx->fillScreen(0);
}

/* clang-format off */
void show() { oled.display(); }
void invert() { gfx->invertDisplay(true); }
void poke() { (canvas ? canvas->getBuffer() : oled.getBuffer())[0] = canvas ? 0x80 : 1; }
void poke_16(int colour) { ((GFXcanvas16*)gfx)->getBuffer()[129] = colour; }
void stream(int colour) { uint16_t dot = colour; direct.setAddrWindow(1, 1, 1, 1); direct.writePixels(&dot, 1, true, false); }
void finish() { delete canvas; }

void colour(int ink, int ground) { gfx->setTextColor(ink, ground); }
void size(int times) { gfx->setTextSize(times); }
void digits() { gfx->setFont(&Digits9pt7b); }
void wrap(int is_on) { gfx->setTextWrap(is_on); }
void bar(int x, int y, int w, int h) { gfx->writeFillRect(x, y, w, h, 1); }
void fill(int x, int y, int w, int h, int colour) { gfx->writeFillRect(x, y, w, h, colour); }

void label(int x, int y, const char* text) { gfx->setCursor(x, y); gfx->print(text); }
void value(int x, int y, const char* text) { gfx->setCursor(x, y); gfx->print(text); }
void sprite(const char* text) { GFXcanvas1 small(32, 16); small.print(text); }
/* clang-format on */
