#include "ui/widgets/art.h"

// clang-format off
static const uint16_t UP[] = {
    ROW("..#.."),
    ROW(".###."),
    ROW("#####"),
};
const Bitmap ART_UP = BITMAP(5, UP);

static const uint16_t DOWN[] = {
    ROW("#####"),
    ROW(".###."),
    ROW("..#.."),
};
const Bitmap ART_DOWN = BITMAP(5, DOWN);

static const uint16_t LEFT[] = {
    ROW("..#"),
    ROW(".##"),
    ROW("###"),
    ROW(".##"),
    ROW("..#"),
};
const Bitmap ART_LEFT = BITMAP(3, LEFT);

static const uint16_t RIGHT[] = {
    ROW("#.."),
    ROW("##."),
    ROW("###"),
    ROW("##."),
    ROW("#.."),
};
const Bitmap ART_RIGHT = BITMAP(3, RIGHT);

static const uint16_t CHIP[] = {
    ROW("...#####..."),
    ROW(".#########."),
    ROW(".#########."),
    ROW("###########"),
    ROW("###########"),
    ROW("###########"),
    ROW("###########"),
    ROW("###########"),
    ROW(".#########."),
    ROW(".#########."),
    ROW("...#####..."),
};
const Bitmap ART_CHIP = BITMAP(11, CHIP);

static const uint16_t OUTCOMES_EXACT[] = {
    ROW("......#"),
    ROW(".....##"),
    ROW("#...##."),
    ROW("##.##.."),
    ROW(".###..."),
    ROW("..#...."),
};
static const uint16_t OUTCOMES_SWEEP[] = {
    ROW("....#...."),
    ROW("....#...."),
    ROW("...###..."),
    ROW("#########"),
    ROW(".#######."),
    ROW("..#####.."),
    ROW("..#####.."),
    ROW(".###.###."),
    ROW(".#.....#."),
};
static const uint16_t OUTCOMES_KHISHTI[] = {
    ROW("##...##"),
    ROW("###.###"),
    ROW(".#####."),
    ROW("..###.."),
    ROW(".#####."),
    ROW("###.###"),
    ROW("##...##"),
};
const Bitmap ART_OUTCOMES[OUTCOME_KHISHTI + 1] = {
    [OUTCOME_EXACT] = BITMAP(7, OUTCOMES_EXACT),
    [OUTCOME_SWEEP] = BITMAP(9, OUTCOMES_SWEEP),
    [OUTCOME_KHISHTI] = BITMAP(7, OUTCOMES_KHISHTI),
};

static const uint16_t MARK[] = {
    ROW("#...#"),
    ROW(".#.#."),
    ROW("..#.."),
    ROW(".#.#."),
    ROW("#...#"),
};
const Bitmap ART_MARK = BITMAP(5, MARK);

static const uint16_t WARNING[] = {
    ROW(".......#......."),
    ROW("......###......"),
    ROW("......###......"),
    ROW(".....#####....."),
    ROW(".....##.##....."),
    ROW("....###.###...."),
    ROW("....###.###...."),
    ROW("...####.####..."),
    ROW("...####.####..."),
    ROW("..###########.."),
    ROW("..###########.."),
    ROW(".######.######."),
    ROW(".#############."),
    ROW("###############"),
};
const Bitmap ART_WARNING = BITMAP(15, WARNING);
