#include "ui/sheet.h"

Sheet sheet_of(const Game* game) {
    Sheet sheet = {0};
    uint8_t divider = 0;
    for(uint8_t deal = 0; deal < game->deal_count; deal++) {
        if(rules_deal_plan(game->rules, game->format, deal).place == 0) {
            divider = sheet.count++;
            sheet.lines[divider] = (SheetLine){SHEET_DIVIDER, deal, deal};
        }
        sheet.lines[divider].last = deal;
        sheet.lines[sheet.count++] = (SheetLine){SHEET_DEAL, deal, deal};
    }
    return sheet;
}

uint8_t sheet_clamp_scroll(const Game* game, int top) {
    int lowest = sheet_of(game).count - SHEET_PAGE;
    if(top > lowest) top = lowest;
    return top < 0 ? 0 : top;
}

uint8_t sheet_opening_scroll(const Game* game) {
    Sheet sheet = sheet_of(game);
    int reached = 0;
    while(reached < sheet.count && sheet.lines[reached].first <= game->deal_index)
        reached++;
    return sheet_clamp_scroll(game, reached - SHEET_PAGE);
}
