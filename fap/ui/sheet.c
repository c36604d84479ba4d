#include "ui/sheet.h"

static uint8_t last_kind_of_line(const Game* game, DealPlan plan) {
    if(plan.left > 0 || !rules_have(game->rules, TRAIT_PREMIUM)) return SHEET_DEAL;
    for(uint8_t seat = 0; seat < SEAT_COUNT; seat++)
        if(game->sets[plan.set][seat].paid > 0) return SHEET_PAID;
    return SHEET_GAINED;
}

Sheet sheet_of(const Game* game) {
    Sheet sheet = {0};
    for(uint8_t deal = 0; deal < game->deal_count; deal++) {
        DealPlan plan = rules_deal_plan(game->rules, game->format, deal);
        uint8_t kind = plan.place == 0 ? SHEET_DIVIDER : SHEET_DEAL;
        for(; kind <= last_kind_of_line(game, plan); kind++)
            sheet.lines[sheet.count++] = (SheetLine){kind, deal, deal + plan.left, plan.set};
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
    while(reached < sheet.count && sheet.lines[reached].deal <= game->deal_index)
        reached++;
    return sheet_clamp_scroll(game, reached - SHEET_PAGE);
}
