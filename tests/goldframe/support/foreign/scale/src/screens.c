#include "scale.h"
#include "words.h"

#include <stdio.h>

int language, grams;

void show_weight(void) {
    char number[16];
    snprintf(number, sizeof number, "%d g", grams);
    lcd_clear();
    lcd_text(0, 0, words[WEIGHT][language]);
    lcd_text(12, 20, number);
    lcd_label(0, 40, 42, words[TARE][language]);
}

void show_settings(void) {
    lcd_clear();
    lcd_text(13, 8, words[SETTINGS][language]);
}

void count_up_to(int last) {
    for(grams = 0; grams <= last; grams++)
        show_weight();
}
