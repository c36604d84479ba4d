/* All that the probe remembers. */

enum { LAYOUT_XBM, LAYOUT_ROWS, LAYOUT_PAGES, LAYOUT_BYTES };
enum {
    PIXELS = GF_WIDTH * GF_HEIGHT,
    STRIDE = (GF_WIDTH + 7) / 8,
    MAX_SITES = 8192,
    MAX_TEXTS = 2048,
    MAX_FAULTS = 1024,
    MAX_CHARS = 1 << 18,
    MAX_FILES = 512,
    MAX_INK = 2 * PIXELS,
    RECENT_PHRASES = 128,
    MAX_NOTES = 512,
    NOTE_BYTES = 160,
    FAR = 1 << 30,
};

typedef struct {
    const char* file;
    int32_t layer, first_child, next_sibling;
} SiteLinks;

typedef struct {
    int32_t first_ink, end_ink, clipped;
} TextInk;

typedef struct {
    const char* text;
    uint32_t hash;
    int32_t language, key, values[GF_LOG_VALUES], undeclared_value, bytes_needed;
} Phrase;

typedef struct {
    int32_t x, y, w, h;
} Rect;

/* A text of the one-line probe. It enters the log only when a frame is judged. */
typedef struct {
    Rect place, box;
    int32_t kind, site, missing;
    uint32_t hash;
    bool covered;
    Phrase phrase; /* its text is NULL if there is none */
    char string[NOTE_BYTES];
} Note;

typedef struct {
    int16_t x, y;
} Dot;

typedef struct {
    const char* name;
    int32_t offset;
} File;

/* Only owners and the first site are read before they are written. */
typedef struct {
    GfSite sites[MAX_SITES];
    SiteLinks links[MAX_SITES];
    GfText texts[MAX_TEXTS];
    TextInk text_ink[MAX_TEXTS];
    GfFault faults[MAX_FAULTS];
    char chars[MAX_CHARS];
    uint16_t owners[PIXELS];
    uint8_t rows[STRIDE * GF_HEIGHT];
    Dot ink[MAX_INK];
    File files[MAX_FILES];
    Phrase phrases[RECENT_PHRASES];
    Note notes[MAX_NOTES];
} Tables;

static Tables own_tables;
static Tables* tables = &own_tables; /* or those that the host has lent */
static GfLog out = {.site_count = 1};
static Note* last_note;

static int32_t ink_count, file_count, phrase_count, layer, current_site, claims;
static int32_t open_text = GF_NONE, drawing_faults = GF_NONE;
static int32_t note_count, drawing_texts, drawing_chars;
static bool full;

static const GfSwap* swaps;
static const GfOverride* overrides;
static GfTranslator translator;
static int32_t swap_count, override_count, translated_language;
