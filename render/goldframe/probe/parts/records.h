/* All that the probe remembers. */

enum {
    PIXELS = GF_WIDTH * GF_HEIGHT,
    STRIDE = GF_ROW_BYTES(GF_WIDTH),
    MAX_SITES = 8192,
    MAX_TEXTS = 2048,
    MAX_ERRORS = 1024,
    MAX_CHARS = 1 << 18,
    MAX_FILES = 512,
    MAX_DOTS = 3 * PIXELS, /* a third of them may be the ghosts' */
    MAX_NOTES = 512,
    NOTE_BYTES = 160,
    MAX_NOTE_MISSING = 128,
    MAX_LOOKUPS = 512,
    MAX_GHOSTS = 64,
    MAX_SHEER_FILLS = 16,
    SLACK = 2, /* how far a glyph may stick out of its place, or lie from its shadow */
    FAR = 1 << 30,
};

typedef struct {
    const char* file;
    int32_t first_child, next_sibling;
} SiteLinks;

/* What one call of gf_format() gave. */
typedef struct {
    const char* text;
    uint32_t hash;
    int32_t length, language, asked, call, key, values[GF_LOG_VALUES];
    int32_t undeclared_value, bytes_needed;
    bool drawn; /* as it was, from the same address */
} Phrase;

/* What is known of a string once it is drawn, when its buffer may not last. */
typedef struct {
    Phrase phrase; /* its text is NULL if there is none */
    uint32_t hash;
    int32_t copied; /* as in GfText */
    bool stray_digit;
    int32_t bad_encoding, bad_byte; /* a GF_ERROR, or GF_NONE */
} Origin;

typedef struct {
    int32_t x, y, w, h;
} Rect;

/* Traits, beside those of gf_hook.h and gf_ready.h. */
enum {
    SEEMS_TO_SCROLL_X = 8,
    HAS_GIVEN_INK = 32, /* a ready hook names its pixels */
};

/* What is known of a hooked text's pixels. watch/ink.h keeps it. */
typedef struct {
    uint32_t id;                /* 0 if no hook reported the text */
    uint32_t met;               /* the id of a text that it has been found to run into */
    uint32_t since, cleared_at; /* looks at the screen; a text of single characters has `since` */
    uint32_t line;              /* texts that were set one after the other share it, or it is 0 */
    uint32_t call;              /* likewise the lines of one string */
    Rect bounds;
    int32_t traits, characters, padding, stray_end;
    Colour colour;
    bool has_gaps, is_due, is_cleared, is_unseen;
#if GF_COLOUR
    bool is_covered;  /* it was cleared by something other than a background */
    int32_t contrast; /* of its colour with its background, where that is greatest */
    int32_t end;      /* of its ink on the right, however faint */
    int32_t lost_at;  /* 1 more than the column from which a part has its background's colour */
#endif
} Ink;

/* A text of the one-line probe, or of a hook. It enters the log only when a frame is judged. */
typedef struct {
    Rect place, box;
    Rect filled; /* round the fills that have covered some of it */
    int32_t kind, site, serial, layer, missing_count;
    bool replaced, overlapped, erased, padded;
#if GF_COLOUR
    bool is_eraser;    /* it was drawn over the same text, which may have been to erase that */
    uint32_t drawn_at; /* a look at the screen */
#endif
    Origin origin;
    Ink ink;
    char string[NOTE_BYTES];
    int32_t missing[MAX_NOTE_MISSING];
} Note;

/* A glyph that gf_glyph() found, and that the device would not show. */
typedef struct {
    int32_t font, code, flaws, text, site;
} Lookup;

/* A text from before the last whole-screen fill. One of the one-line probe has no dots. */
typedef struct {
    Rect place;
    int32_t first_dot, end_dot;
} Ghost;

typedef enum { GHOST_GONE, GHOST_UNCLEAR, GHOST_DIMMED, GHOST_SHOWS } Sighting;

typedef struct {
    const char* name;
    int32_t offset;
} File;

/* Only the first site, the pixels' owners and strokes, and `painted` are read before they are
 * written. */
typedef struct {
    bool painted;
    GfSite sites[MAX_SITES];
    SiteLinks links[MAX_SITES];
    int32_t layers[MAX_SITES];
    GfText texts[MAX_TEXTS];
    GfTextTrace traces[MAX_TEXTS];
    GfError errors[MAX_ERRORS];
    char chars[MAX_CHARS];
    uint16_t owners[PIXELS];
    uint32_t strokes[PIXELS];
    uint8_t rows[STRIDE * GF_HEIGHT];
    GfDot dots[MAX_DOTS];
    File files[MAX_FILES];
    Phrase phrases[GF_RECENT_PHRASES];
    Note notes[MAX_NOTES];
    Lookup lookups[MAX_LOOKUPS];
    Ghost ghosts[MAX_GHOSTS];
} Tables;

static Tables own_tables;
static Tables* tables = &own_tables; /* or those that the host has lent */
static GfLog out = {.site_count = 1};
static GfTrace trace;
static Note* last_note;

static int32_t dot_count, file_count, phrase_count, lookup_count, layer, current_site, claims;
static int32_t open_text = GF_NONE, drawing_errors = GF_NONE;
static int32_t note_count, note_serial, drawing_texts, drawing_chars;
static bool full, only_measuring, reports_pixels;

static uint32_t looks __attribute__((unused));      /* at the screen, if that is watched */
static uint32_t first_look __attribute__((unused)); /* to come, at a buffer that is not named */
static uint32_t stroke;
static uint32_t last_fill_stroke;     /* 0 if the frame did not begin with a fill */
static int32_t stroke_site = GF_NONE; /* whose run of pixels it is */

static const GfSwap *swaps, *current_swap;
static GfTranslator translator;
static int32_t swap_count, translated_language;
