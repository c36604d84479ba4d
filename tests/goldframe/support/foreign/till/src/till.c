/* A till that calls gettext(). Each of its letters is a bar, 5 px wide with its gap. */
#include "till.h"

#include <ctype.h>
#include <libintl.h>
#include <stdio.h>
#include <string.h>

#define _(text) gettext(text)

unsigned char screen[128 * 64];

static void draw_text(int x, int y, const char* text) {
    int count = 0;
    for(const char* at = text; *at; at++)
        count += (*at & 0xC0) != 0x80;
    GF_TEXT(text, x, y, 5 * count, 7);
    for(; *text; text++) {
        if((unsigned char)*text == 0xC3) GF_MISSING(0xC0 | (text[1] & 0x3F));
        for(int bit = 0; bit < 7 && x < 128; bit++)
            screen[(y + bit) * 128 + x] = *text >> bit & 1;
        x += 5 * ((*text & 0xC0) != 0x80);
    }
}

static void draw_title(const char* title) {
    char capitals[64] = "";
    memset(screen, 0, sizeof screen);
    for(unsigned at = 0; title[at] && at < sizeof capitals - 1; at++)
        capitals[at] = (char)toupper((unsigned char)title[at]);
    draw_text(0, 0, capitals);
}

void show_basket(int items) {
    char line[64];
    textdomain("till");
    draw_title(_("Basket"));
    snprintf(line, sizeof line, ngettext("%d item", "%d items", items), items);
    draw_text(0, 16, line);
    snprintf(line, sizeof line, _("Pay %d by %s"), 3 * items, _("card"));
    draw_text(0, 24, line);
    const char* open = dgettext(NULL, "button\004Open");
    snprintf(line, sizeof line, "> %s", strchr(open, 4) ? "Open" : open);
    draw_text(0, 32, line);
}

void show_help(void) {
    char words[128], line[64] = "";
    int y = 16;
    draw_title(_("Help"));
    snprintf(words, sizeof words, "%s", _("Hold each thing under the red light"));
    for(char* word = strtok(words, " "); word; word = strtok(NULL, " ")) {
        if(*line && strlen(line) + strlen(word) > 18) {
            draw_text(0, y, line);
            y += 8;
            *line = 0;
        }
        strcat(strcat(line, *line ? " " : ""), word);
    }
    draw_text(0, y, line);
}
