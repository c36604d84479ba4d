#include "OLED.h"

void show_level(int level) {
    oled_clear();
    oled_pixel(0, 0, 1);
    oled_set_cursor(2, 1);
    oled_write_string(level > 0 ? "Bright" : level < 0 ? "Dim" : "Version" VERSION, small_font);
    oled_refresh();
}
