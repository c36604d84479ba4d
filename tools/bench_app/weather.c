/* A weather station's screen, which differs from day to day. */
#include "weather.h"

#include "lcd.h"

#include <stdio.h>

#define ACCENT 0x2D7F
enum { WHITE = 0xFFFF, GREY = 0xAD55, CARD = 0x2127, HOURS = 24 };

static int reading(int day, int hour) {
    return (int)((unsigned)(day * HOURS + hour + 1) * 2654435761u >> 20) % 60 + 5;
}

static void show_readings(int day) {
    static const char* const NAMES[] = {"Outside", "Humidity", "Wind", "Rain"};
    lcd_fill(136, 40, 176, 96, CARD);
    for(int row = 0; row < 4; row++) {
        char value[16];
        snprintf(value, sizeof value, "%d.%d", reading(day, row), day % 10);
        lcd_text(144, 46 + 22 * row, NAMES[row], GREY);
        lcd_text(260, 46 + 22 * row, value, WHITE);
    }
}

static void show_chart(int day) {
    lcd_fill(8, 144, 304, 88, CARD);
    for(int hour = 0; hour < HOURS; hour++) {
        int height = reading(day, hour);
        lcd_gradient(17 + 12 * hour, 224 - height, 9, height, WHITE, ACCENT);
    }
}

const uint16_t* show_day(int day) {
    char title[32];
    snprintf(title, sizeof title, "Weather on day %d", day + 1);
    lcd_gradient(0, 0, LCD_WIDTH, LCD_HEIGHT, 0x0008, 0x31AE);
    lcd_fill(0, 0, LCD_WIDTH, 32, ACCENT);
    lcd_text(8, 9, title, WHITE);
    lcd_clouds(8, 40, 120, 96, day);
    show_readings(day);
    show_chart(day);
    return lcd_pixels;
}
