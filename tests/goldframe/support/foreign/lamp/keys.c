#include "lamp.h"

#include <stdlib.h>

enum { DOWN, OK, BACK };

void lamp_start(Lamp* lamp, uint8_t language, uint32_t seed) {
    (void)seed;
    *lamp = (Lamp){.language = language};
}

void lamp_key(Lamp* lamp, uint8_t key) {
    lamp->idle = 0;
    if(key == BACK || lamp->screen == ASLEEP) {
        lamp->screen = MENU;
    } else if(lamp->screen == MENU) {
        if(key == DOWN) lamp->row = (lamp->row + 1) % ROWS;
        if(key == OK) lamp->screen = LEVEL + lamp->row;
    } else if(lamp->screen == LEVEL) {
        if(key == OK) lamp->level = (lamp->level + 1) % 1000;
    } else if(lamp->screen == OPTIONS) {
        if(key == OK) lamp->is_cosy ^= 1;
        if(key == DOWN) lamp->language ^= 1;
    }
}

void lamp_tick(Lamp* lamp) {
    if(++lamp->idle == 300) lamp->screen = ASLEEP;
}
