#include "Chime.h"

#include <Arduino.h>

void Chime::tune() {
    asm volatile("sbi 5, 1");
}

int Chime::pattern() {
    return 0x55;
}
