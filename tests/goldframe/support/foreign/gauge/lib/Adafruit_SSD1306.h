#pragma once
#include "Adafruit_GFX.h"

enum { SSD1306_SWITCHCAPVCC = 2 };

/* It draws nothing in a colour other than 0, 1 and 2. */
class Adafruit_SSD1306 : public Adafruit_GFX {
  public:
    Adafruit_SSD1306(uint8_t w, uint8_t h) : Adafruit_GFX(w, h) {
    }
    bool begin(uint8_t supply, uint8_t address);
    void display();
    void clearDisplay();
    void drawPixel(int16_t x, int16_t y, uint16_t colour);
    uint8_t* getBuffer();

  private:
    uint8_t buffer[1024];
};
