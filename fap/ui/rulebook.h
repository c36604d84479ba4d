// The rules text, and a place in it. It is the strings rules.* in the template's order, each a
// heading or a paragraph, with an empty line between them.
#pragma once

#include "generated/gf_strings.h"

#include <stdbool.h>

#define RULEBOOK_FIRST_KEY STR_RULES_GOAL_TITLE
#define RULEBOOK_PARAGRAPHS (STR_RULES_KEYS_BACK - RULEBOOK_FIRST_KEY + 1)
#define RULEBOOK_PAGE 14
#define RULEBOOK_WIDTH 60
// The last line of a page on which a heading has room for its gap and a line of its text. Any
// lower, it is left for the next page.
#define RULEBOOK_LOWEST_HEADING (RULEBOOK_PAGE - 3)

// A place is kept by paragraph, so that drawing it wraps only the paragraphs in view.
typedef struct {
    uint16_t paragraph;
    uint16_t line; // within it; one past its last is the empty line that follows
} Bookmark;

GfKey rulebook_key(int paragraph);
// A heading is one line.
bool rulebook_is_heading(int paragraph);
// Moves the top of the page down by `lines`, or up if negative, stopping at either end.
Bookmark rulebook_scroll(Bookmark top, int lines, uint8_t language);
// Each turns a page without skipping a line or a heading.
Bookmark rulebook_next_page(Bookmark top, uint8_t language);
Bookmark rulebook_previous_page(Bookmark top, uint8_t language);
