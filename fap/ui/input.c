#include "ui/input.h"

int input_across(uint8_t key) {
    return (key == BUTTON_RIGHT) - (key == BUTTON_LEFT);
}

int input_down(uint8_t key) {
    return (key == BUTTON_DOWN) - (key == BUTTON_UP);
}

uint8_t input_cycle(uint8_t choice, int step, uint8_t count) {
    return (choice + count + step) % count;
}
