#include "gf_device.h"
#include "gf_hook.h"
#include "lcd.h"

#include <string.h>

void delay(unsigned ms) {
    gf_sleep(ms);
}

unsigned now(void) {
    return gf_millis();
}

int key(int which) {
    return gf_key_down(which);
}

void send(void) {
    gf_show();
}

void reboot(void) {
    gf_reset();
}

GF_HOOK(void, lcd_text, (int x, int page, const char* text)) {
    GF_TEXT(text, x, 8 * page, 2 * strlen(text) - 1, 8);
    GF_REAL(lcd_text)(x, page, text);
}
