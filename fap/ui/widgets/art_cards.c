#include "ui/widgets/art.h"

// clang-format off
static const uint16_t PIPS_SPADES[] = {
    ROW("...#..."),
    ROW("..###.."),
    ROW(".#####."),
    ROW("#######"),
    ROW("#######"),
    ROW("...#..."),
    ROW("..###.."),
};
static const uint16_t PIPS_HEARTS[] = {
    ROW(".##.##."),
    ROW("#..#..#"),
    ROW("#.....#"),
    ROW("#.....#"),
    ROW(".#...#."),
    ROW("..#.#.."),
    ROW("...#..."),
};
static const uint16_t PIPS_DIAMONDS[] = {
    ROW("...#..."),
    ROW("..#.#.."),
    ROW(".#...#."),
    ROW("#.....#"),
    ROW(".#...#."),
    ROW("..#.#.."),
    ROW("...#..."),
};
static const uint16_t PIPS_CLUBS[] = {
    ROW("..###.."),
    ROW("..###.."),
    ROW("##.#.##"),
    ROW("#######"),
    ROW("##.#.##"),
    ROW("...#..."),
    ROW("..###.."),
};
const Bitmap ART_PIPS[SUIT_COUNT] = {
    [SUIT_SPADES] = BITMAP(7, PIPS_SPADES),
    [SUIT_HEARTS] = BITMAP(7, PIPS_HEARTS),
    [SUIT_DIAMONDS] = BITMAP(7, PIPS_DIAMONDS),
    [SUIT_CLUBS] = BITMAP(7, PIPS_CLUBS),
};

static const uint16_t LARGE_PIPS_SPADES[] = {
    ROW("....#...."),
    ROW("...###..."),
    ROW("..#####.."),
    ROW(".#######."),
    ROW("#########"),
    ROW("#########"),
    ROW(".##.#.##."),
    ROW("....#...."),
    ROW("...###..."),
};
static const uint16_t LARGE_PIPS_HEARTS[] = {
    ROW(".##...##."),
    ROW("#..#.#..#"),
    ROW("#...#...#"),
    ROW("#.......#"),
    ROW("#.......#"),
    ROW(".#.....#."),
    ROW("..#...#.."),
    ROW("...#.#..."),
    ROW("....#...."),
};
static const uint16_t LARGE_PIPS_DIAMONDS[] = {
    ROW("....#...."),
    ROW("...#.#..."),
    ROW("..#...#.."),
    ROW(".#.....#."),
    ROW("#.......#"),
    ROW(".#.....#."),
    ROW("..#...#.."),
    ROW("...#.#..."),
    ROW("....#...."),
};
static const uint16_t LARGE_PIPS_CLUBS[] = {
    ROW("...###..."),
    ROW("..#####.."),
    ROW("...###..."),
    ROW(".##.#.##."),
    ROW("#########"),
    ROW("#########"),
    ROW(".##.#.##."),
    ROW("....#...."),
    ROW("...###..."),
};
static const uint16_t LARGE_PIPS_NONE[] = {
    ROW("..#####.."),
    ROW(".#.....#."),
    ROW("#.....#.#"),
    ROW("#....#..#"),
    ROW("#...#...#"),
    ROW("#..#....#"),
    ROW("#.#.....#"),
    ROW(".#.....#."),
    ROW("..#####.."),
};
const Bitmap ART_LARGE_PIPS[SUIT_NONE + 1] = {
    [SUIT_SPADES] = BITMAP(9, LARGE_PIPS_SPADES),
    [SUIT_HEARTS] = BITMAP(9, LARGE_PIPS_HEARTS),
    [SUIT_DIAMONDS] = BITMAP(9, LARGE_PIPS_DIAMONDS),
    [SUIT_CLUBS] = BITMAP(9, LARGE_PIPS_CLUBS),
    [SUIT_NONE] = BITMAP(9, LARGE_PIPS_NONE),
};

static const uint16_t UNKNOWN_PIP[] = {
    ROW(".#####."),
    ROW("##...##"),
    ROW(".....##"),
    ROW("....##."),
    ROW("...##.."),
    ROW("...##.."),
    ROW("......."),
    ROW("...##.."),
    ROW("...##.."),
};
const Bitmap ART_UNKNOWN_PIP = BITMAP(7, UNKNOWN_PIP);

static const uint16_t JOKER_CAP[] = {
    ROW("....#...."),
    ROW(".#..#..#."),
    ROW("###.#.###"),
    ROW("#.#####.#"),
    ROW("..#####.."),
    ROW("........."),
    ROW("..#####.."),
};
const Bitmap ART_JOKER_CAP = BITMAP(9, JOKER_CAP);

static const uint16_t JOKER_FACE[] = {
    ROW(".#...#."),
    ROW(".#...#."),
    ROW("......."),
    ROW("#.....#"),
    ROW(".#...#."),
    ROW("..###.."),
};
const Bitmap ART_JOKER_FACE = BITMAP(7, JOKER_FACE);

static const uint16_t LARGE_JOKER_CAP[] = {
    ROW("......#......"),
    ROW(".##..###..##."),
    ROW("####.###.####"),
    ROW("#..#######..#"),
    ROW("...#######..."),
    ROW("............."),
    ROW("...#######..."),
};
const Bitmap ART_LARGE_JOKER_CAP = BITMAP(13, LARGE_JOKER_CAP);

static const uint16_t CALLS_HIGH[] = {
    ROW("..#.."),
    ROW(".###."),
    ROW("#####"),
    ROW("..#.."),
    ROW("..#.."),
    ROW("..#.."),
    ROW("..#.."),
};
static const uint16_t CALLS_LOW[] = {
    ROW("..#.."),
    ROW("..#.."),
    ROW("..#.."),
    ROW("..#.."),
    ROW("#####"),
    ROW(".###."),
    ROW("..#.."),
};
const Bitmap ART_CALLS[CALL_LOW + 1] = {
    [CALL_HIGH] = BITMAP(5, CALLS_HIGH),
    [CALL_LOW] = BITMAP(5, CALLS_LOW),
};

static const uint16_t CARD_BACK[] = {
    ROW("#...#...#"),
    ROW(".#.#.#.#."),
    ROW("..#...#.."),
    ROW(".#.#.#.#."),
    ROW("#...#...#"),
    ROW(".#.#.#.#."),
    ROW("..#...#.."),
    ROW(".#.#.#.#."),
    ROW("#...#...#"),
    ROW(".#.#.#.#."),
    ROW("..#...#.."),
    ROW(".#.#.#.#."),
    ROW("#...#...#"),
};
const Bitmap ART_CARD_BACK = BITMAP(9, CARD_BACK);
