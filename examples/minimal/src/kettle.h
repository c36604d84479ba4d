// The screens of a kettle.
#pragma once

#include <stdint.h>

#define HELP_ROWS 3

enum { TEA, COFFEE };

typedef struct {
    int16_t degrees;
    uint8_t cups, drink, cursor, is_empty;
} Kettle;

extern Kettle kettle;

void draw_home(void);
void draw_menu(void);
// Returns how many lines the help has.
int draw_help(int first_line);
