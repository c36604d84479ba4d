#include "ui/rulebook.h"

#include "gfx/text.h"

static const GfKey HEADINGS[] = {
    STR_RULES_GOAL_TITLE,        STR_RULES_CARDS_TITLE,   STR_RULES_DEALS_TITLE,
    STR_RULES_TRUMP_TITLE,       STR_RULES_BIDS_TITLE,    STR_RULES_PLAY_TITLE,
    STR_RULES_JOKER_TITLE,       STR_RULES_SCORE_TITLE,   STR_RULES_FLIPPER_TITLE,
    STR_RULES_TRADITIONAL_TITLE, STR_RULES_38_CARD_TITLE, STR_RULES_QUICK_TITLE,
    STR_RULES_SCREEN_TITLE,      STR_RULES_KEYS_TITLE,
};

GfKey rulebook_key(int paragraph) {
    return RULEBOOK_FIRST_KEY + paragraph;
}

bool rulebook_is_heading(int paragraph) {
    for(unsigned i = 0; i < sizeof HEADINGS / sizeof *HEADINGS; i++)
        if(HEADINGS[i] == rulebook_key(paragraph)) return true;
    return false;
}

// With the empty line that follows it.
static int height_of(int paragraph, uint8_t language) {
    if(rulebook_is_heading(paragraph)) return 2;
    return text_count_lines(language, gf_phrase(rulebook_key(paragraph)), RULEBOOK_WIDTH) + 1;
}

// How many lines there are from `top` to the end of the text, counting little beyond `enough`.
static int lines_from(Bookmark top, int enough, uint8_t language) {
    int count = -top.line - 1; // no empty line follows the last paragraph
    for(int paragraph = top.paragraph; paragraph < RULEBOOK_PARAGRAPHS && count < enough;
        paragraph++)
        count += height_of(paragraph, language);
    return count;
}

Bookmark rulebook_scroll(Bookmark top, int lines, uint8_t language) {
    int below_page = lines_from(top, RULEBOOK_PAGE + lines, language) - RULEBOOK_PAGE;
    int paragraph = top.paragraph, line = top.line + (lines < below_page ? lines : below_page);
    while(line < 0 && paragraph > 0)
        line += height_of(--paragraph, language);
    for(int height; line >= (height = height_of(paragraph, language)); paragraph++)
        line -= height;
    return (Bookmark){paragraph, line < 0 ? 0 : line};
}

Bookmark rulebook_next_page(Bookmark top, uint8_t language) {
    int line = -top.line;
    for(int at = top.paragraph; line < RULEBOOK_PAGE; line += height_of(at++, language))
        if(line > RULEBOOK_LOWEST_HEADING && rulebook_is_heading(at)) break;
    return rulebook_scroll(top, line < RULEBOOK_PAGE ? line : RULEBOOK_PAGE, language);
}

// A heading just above the page must come into view, so it goes no lower than headings are shown.
Bookmark rulebook_previous_page(Bookmark top, uint8_t language) {
    int lines = RULEBOOK_PAGE;
    if(top.line == 1 && rulebook_is_heading(top.paragraph)) lines = RULEBOOK_LOWEST_HEADING + 1;
    if(top.line == 0 && rulebook_is_heading(top.paragraph - 1))
        lines = RULEBOOK_LOWEST_HEADING + 2;
    return rulebook_scroll(top, -lines, language);
}
