#include "kettle.h"

#include "oled.h"

#define MENU_ROWS 3

Kettle kettle = {.degrees = 21, .cups = 2};

static void draw_title(GfKey title) {
    oled_fill((Box){0, 0, OLED_WIDTH, OLED_HEIGHT}, 0);
    oled_fill((Box){0, 0, OLED_WIDTH, 11}, 1);
    oled_text((Box){3, 1, 60, 7}, gf_phrase(title), 1, 0);
}

static void draw_warning(void) {
    GF_LAYER();
    oled_fill((Box){2, 14, 124, 42}, 1);
    oled_text((Box){30, 27, 68, 15}, gf_phrase(STR_HOME_EMPTY), 1, 0);
}

void draw_home(void) {
    draw_title(STR_HOME_TITLE);
    oled_text((Box){4, 16, 33, 21}, str_number_degrees(kettle.degrees), 3, 1);
    GfPhrase brewing = str_home_brewing(kettle.cups, STR_DRINK_TEA + kettle.drink);
    oled_text((Box){4, 48, 84, 7}, brewing, 1, 1);
    oled_fill((Box){4, 58, 10 * kettle.cups, 3}, 1);
    if(kettle.is_empty) draw_warning();
}

void draw_menu(void) {
    draw_title(STR_MENU_TITLE);
    for(int row = 0; row < MENU_ROWS; row++) {
        int top = 15 + 14 * row, chosen = row == kettle.cursor;
        oled_fill((Box){2, top, 64, 11}, chosen);
        oled_text((Box){5, top + 1, 58, 7}, gf_phrase(STR_MENU_ITEM_BOIL + row), 1, !chosen);
    }
}

int draw_help(int first_line) {
    draw_title(STR_HELP_TITLE);
    Box page = {4, 18, 120, HELP_ROWS * OLED_LINE};
    return oled_scrolling_text(page, gf_phrase(STR_HELP_TEXT), first_line);
}
