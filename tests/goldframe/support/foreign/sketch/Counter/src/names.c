#include <Arduino.h>

static const char* const names[] PROGMEM = {"in C"};
static const uint16_t places[] PROGMEM = {0, 1};

const char* name_from_c(void) {
    return (const char*)pgm_read_word(names + pgm_read_word((const void*)places));
}
