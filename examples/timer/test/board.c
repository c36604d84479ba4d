/* The timer's hardware, as goldframe provides it. */
#include "board.h"

#include "gf_device.h"
#include "hal.h"

int battery_percent = 80;

void hal_init(void) {
}

void hal_delay(uint32_t ms) {
    gf_sleep(ms);
}

bool hal_button_is_down(int button) {
    return gf_key_down(button);
}

int hal_saved_language(void) {
    return gf_language();
}

int hal_battery_percent(void) {
    return battery_percent;
}

void hal_buzzer(bool is_on) {
}

void hal_display_send(const uint8_t* pixels, int length) {
    gf_show();
}
