/* All that the search remembers. */

/* docs/findings.md states these. */
enum {
    SMALL_RANGE = 200,   /* a placeholder with no more numbers than this is given each */
    FEW_PHRASES = 1024,  /* a key with no more phrases than this is always drawn with each */
    MANY_PHRASES = 20000 /* and one with up to this many, where no shortcut is exact */
};
enum { MAX_PAGES = 999, MAX_VARIABLES = 2048, FAR = 1 << 28 };

/* As GfSearch's `messages` lays them out. */
typedef struct {
    int32_t family, family_size, placeholders, placeholder_count, counted, traits;
} Message;

typedef struct {
    int32_t min, max, words;
} Placeholder;

typedef struct {
    int32_t key, values[GF_LOG_VALUES];
} Phrase;

typedef struct {
    Phrase* items;
    int32_t count;
    bool is_shortlist;
} Phrases;

typedef struct {
    int32_t left, top, right, bottom;
} Bounds;

/* The phrase that is the worst in some respect, which its tag names. */
typedef struct Case {
    struct Case* next;
    Phrase phrase;
    uint64_t tag, look;
    int64_t score;
    bool is_measure; /* it tells how much room is left, and need not be drawn in every frame */
} Case;

enum { WIDEST, NARROWEST, LONGEST, TALLEST, EXTREMES };

/* What all the phrases do in a place. Its coordinates count from the place's anchor. */
typedef struct {
    Case extremes[EXTREMES];
    Case* cases;
    Bounds boxes, ink, window;
    const Phrase** footprint; /* for each pixel of the window, a phrase that has ink there */
    bool is_hull; /* the footprint lacks some ink, which may be at any pixel of `ink` */
    bool wraps;
    uint8_t bytes_seen[256 / 8];
} Profile;

typedef enum {
    STEADY, /* with another phrase, nothing changes but its own texts */
    MOVER,  /* something else changes too */
    IDLE    /* the app formats it, and makes nothing of it */
} Conduct;

typedef struct Variable {
    struct Variable* next;
    int32_t key;
    Conduct conduct;
    struct Place* places;
    int32_t page, text; /* what a doubt of it is told of */
    unsigned doubts;    /* a bit for each that has been told */
    bool is_loose;      /* formatted, and not drawn as it was */
    bool is_chosen, has_contact, collides, is_entangled;
    Bounds changes; /* round all that it changes, if it is a mover */
    Phrases phrases, cases;
    int32_t cursor;
    const Phrase* phrase; /* in the drawing under way, or NULL for the app's own */
} Variable;

typedef struct Place {
    struct Place *next_on_page, *next_of_variable;
    Variable* variable;
    int32_t page, text, call; /* as the scene drew it */
    uint64_t box, look;       /* likewise */
    uint64_t font;            /* equal for places whose digits are surely alike */
    bool is_copy, is_traced, is_noted, is_scrolled;
    int32_t now;  /* its text in the drawing under way, or GF_NONE */
    int32_t x, y; /* the anchor: where its box is with the family's first phrase */
    uint64_t signature;
    Profile* profile;
    bool explores, distrusts;
    unsigned colours;
} Place;

typedef struct {
    uint64_t hash;
    Bounds ink;
} Outline;

typedef struct {
    Place* places;
    int32_t text_count;
    bool has_copies;
    uint32_t* hashes; /* of its strings, if it has loose keys */
    uint64_t surroundings;
    uint8_t* rows; /* as the scene drew it, and likewise its texts, if it has several movers */
    Outline* outlines;
} Page;

static const GfSearch* search;
static Page pages[MAX_PAGES];
static int32_t page_count, variable_count;
static Variable* variables;
static uint32_t subject_serial;
static enum { GOING, STOPPED, TOO_SLOW, OUT_OF_MEMORY } ending;

static const GfTrace* trace_of(const GfLog* log) {
    return log->trace;
}

static int64_t least(int64_t a, int64_t b) {
    return a < b ? a : b;
}

static int64_t most(int64_t a, int64_t b) {
    return a > b ? a : b;
}

static const Bounds NOWHERE = {FAR, FAR, -FAR, -FAR};

static void stretch(Bounds* bounds, int64_t left, int64_t top, int64_t right, int64_t bottom) {
    bounds->left = (int32_t)most(-FAR, least(bounds->left, left));
    bounds->top = (int32_t)most(-FAR, least(bounds->top, top));
    bounds->right = (int32_t)least(FAR, most(bounds->right, right));
    bounds->bottom = (int32_t)least(FAR, most(bounds->bottom, bottom));
}

static bool is_within(Bounds bounds, int32_t x, int32_t y) {
    return x >= bounds.left && x < bounds.right && y >= bounds.top && y < bounds.bottom;
}
