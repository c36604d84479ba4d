/* Records what an app draws, and judges the finished frame: fit, bounds and collisions.
 *
 * The build defines GF_WIDTH, GF_HEIGHT, GF_LAYOUT, GF_INVERTED and GF_HAS_STRINGS. It uses no
 * libc, so that it compiles wherever the app does. */
#include "gf_host.h"
#include "gf_probe.h"

#include <stdbool.h>
#include <stddef.h>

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

static GfLog out = {.site_count = 1};
static GfSite sites[MAX_SITES];
static SiteLinks links[MAX_SITES];
static GfText texts[MAX_TEXTS];
static TextInk text_ink[MAX_TEXTS];
static GfFault faults[MAX_FAULTS];
static char chars[MAX_CHARS];
static uint16_t owners[PIXELS];
static uint8_t rows[STRIDE * GF_HEIGHT];
static struct {
    int16_t x, y;
} ink[MAX_INK];
static struct {
    const char* name;
    int32_t offset;
} files[MAX_FILES];
static Phrase phrases[RECENT_PHRASES];
static Note notes[MAX_NOTES];
static Note* last_note;

static int32_t ink_count, file_count, phrase_count, layer, current_site, claims;
static int32_t open_text = GF_NONE, drawing_faults = GF_NONE;
static int32_t note_count, drawing_texts, drawing_chars;
static bool full;

static const GfSwap* swaps;
static const GfOverride* overrides;
static GfTranslator translator;
static int32_t swap_count, override_count, translated_language;

/* ---- The log ---- */

/* One fault of a kind for each text, or for each site where there is no text. */
static void add_fault(GfFault fault) {
    for(int32_t i = 0; i < out.fault_count; i++) {
        const GfFault* old = &faults[i];
        if(old->kind == fault.kind && old->text == fault.text && old->detail == fault.detail &&
           (fault.text != GF_NONE || old->site == fault.site))
            return;
    }
    if(out.fault_count < MAX_FAULTS - 1)
        faults[out.fault_count++] = fault;
    else
        full = true;
}

static void add_text_fault(int32_t kind, int32_t text, int32_t detail) {
    add_fault((GfFault){.kind = kind, .text = text, .site = texts[text].site, .detail = detail});
}

/* What the judge added is dropped when drawing goes on, and found again if it lasts. */
static void resume_drawing(void) {
    if(drawing_faults == GF_NONE) return;
    out.fault_count = drawing_faults;
    out.text_count = drawing_texts;
    out.char_count = drawing_chars;
    drawing_faults = GF_NONE;
}

static int32_t add_chars(const char* text) {
    int32_t start = out.char_count;
    do {
        if(out.char_count == MAX_CHARS) {
            full = true;
            return GF_NONE;
        }
        chars[out.char_count++] = *text;
    } while(*text++);
    return start;
}

static int32_t add_file(const char* name) {
    if(!name) return GF_NONE;
    for(int32_t i = 0; i < file_count; i++)
        if(files[i].name == name) return files[i].offset;
    if(file_count == MAX_FILES) return add_chars(name);
    files[file_count].name = name;
    return files[file_count++].offset = add_chars(name);
}

static int32_t add_site(int32_t parent, const char* file, int32_t line) {
    if(out.site_count == MAX_SITES) {
        full = true;
        return parent;
    }
    resume_drawing();
    int32_t site = out.site_count++;
    sites[site] = (GfSite){parent, add_file(file), line};
    links[site] = (SiteLinks){file, layer, 0, links[parent].first_child};
    links[parent].first_child = site;
    return site;
}

static int32_t find_site(int32_t parent, const char* file, int32_t line) {
    for(int32_t site = links[parent].first_child; site; site = links[site].next_sibling)
        if(sites[site].line == line && links[site].file == file && links[site].layer == layer)
            return site;
    return add_site(parent, file, line);
}

/* The site that owns what is painted now. A layer may have begun since the call was entered. */
static int32_t painter(void) {
    return links[current_site].layer == layer ? current_site : find_site(current_site, NULL, 0);
}

int32_t gf_host_claim(void) {
    return claims++;
}

/* ---- Painting ---- */

int gf_probe_enter(const char* file, int line) {
    int caller = current_site;
    if(open_text == GF_NONE) current_site = find_site(caller, file, line);
    return current_site != caller;
}

void gf_probe_leave(const int* entered) {
    if(*entered) current_site = sites[current_site].parent;
}

void gf_probe_layer(void) {
    layer++;
}

static bool on_screen(int x, int y, int w, int h) {
    return x >= 0 && y >= 0 && w >= 0 && h >= 0 && w <= GF_WIDTH - x && h <= GF_HEIGHT - y;
}

static void add_offscreen(int32_t text, int32_t site, int x, int y, int w, int h) {
    resume_drawing();
    add_fault((GfFault){GF_FAULT_OFFSCREEN, text, site, 0, x, y, w, h});
}

static int clamp(int64_t value, int limit) {
    return value < 0 ? 0 : value > limit ? limit : (int)value;
}

/* Moves a site and its callers to the front of the table, and returns its new place. */
static int32_t keep_site(int32_t site) {
    if(site == 0) return 0;
    int32_t line = sites[site].line;
    const char* file = links[site].file;
    return add_site(keep_site(sites[site].parent), file, line);
}

/* An app may draw thousands of frames in a scene, so each starts an empty log. Only the calls
 * that are under way are kept. */
static void begin_next_frame(void) {
    out.text_count = out.fault_count = out.char_count = ink_count = file_count = layer = 0;
    drawing_faults = open_text = GF_NONE;
    full = false;
    note_count = 0;
    last_note = NULL;
    out.site_count = 1;
    links[0].first_child = 0;
    current_site = keep_site(current_site);
}

void gf_host_begin(void) {
    current_site = phrase_count = 0;
    begin_next_frame();
    for(int32_t i = 0; i < PIXELS; i++)
        owners[i] = 0;
}

void gf_probe_fill(int x, int y, int w, int h) {
    if(w == 0 || h == 0) return;
    int left = clamp(x, GF_WIDTH), right = clamp((int64_t)x + w, GF_WIDTH);
    int top = clamp(y, GF_HEIGHT), bottom = clamp((int64_t)y + h, GF_HEIGHT);
    bool whole = right - left == GF_WIDTH && bottom - top == GF_HEIGHT;
    if(whole && open_text == GF_NONE) begin_next_frame();
    uint16_t site = (uint16_t)painter();
    if(!on_screen(x, y, w, h)) add_offscreen(GF_NONE, site, x, y, w, h);
    for(int row = top; row < bottom; row++)
        for(int column = left; column < right; column++)
            owners[row * GF_WIDTH + column] = site;
}

static void stretch_ink(GfText* text, int x, int y) {
    x -= text->x;
    y -= text->y;
    if(x < text->ink_left) text->ink_left = x;
    if(y < text->ink_top) text->ink_top = y;
    if(x >= text->ink_right) text->ink_right = x + 1;
    if(y >= text->ink_bottom) text->ink_bottom = y + 1;
}

void gf_probe_pixel(int x, int y) {
    bool in_text = open_text != GF_NONE;
    int32_t site = in_text ? texts[open_text].site : painter();
    if(in_text) stretch_ink(&texts[open_text], x, y);
    if((unsigned)x >= GF_WIDTH || (unsigned)y >= GF_HEIGHT) {
        add_offscreen(GF_NONE, site, x, y, 1, 1);
        return;
    }
    owners[y * GF_WIDTH + x] = (uint16_t)site;
    if(!in_text) return;
    if(ink_count == MAX_INK) {
        full = true;
        return;
    }
    ink[ink_count].x = (int16_t)x;
    ink[ink_count++].y = (int16_t)y;
}

/* ---- Strings ---- */

void gf_host_set_swaps(const GfSwap* list, int32_t count) {
    swaps = list;
    swap_count = count;
}

void gf_host_set_overrides(const GfOverride* list, int32_t count) {
    overrides = list;
    override_count = count;
}

void gf_host_set_translator(int32_t language, GfTranslator function) {
    translated_language = language;
    translator = function;
}

GfTranslator gf_host_translator(int32_t language) {
    return language == translated_language ? translator : NULL;
}

const GfSwap* gf_host_swap(int32_t key) {
    for(int32_t i = 0; i < swap_count; i++)
        if(swaps[i].from == key) return &swaps[i];
    return NULL;
}

const char* gf_host_override(int32_t language, int32_t key) {
    for(int32_t i = 0; i < override_count; i++)
        if(overrides[i].language == language && overrides[i].key == key) return overrides[i].forms;
    return NULL;
}

static uint32_t hash_text(const char* text) {
    uint32_t hash = 2166136261u; /* FNV-1a */
    while(*text)
        hash = (hash ^ (uint8_t)*text++) * 16777619u;
    return hash;
}

void gf_host_phrase(
    const char* text, int32_t language, int32_t key, const int32_t* values, int32_t count,
    int32_t undeclared_value, int32_t bytes_needed) {
    Phrase* phrase = &phrases[phrase_count++ % RECENT_PHRASES];
    *phrase = (Phrase){text, hash_text(text), language, key, {0}, undeclared_value, bytes_needed};
    for(int32_t i = 0; i < count; i++)
        phrase->values[i] = values[i];
}

/* The hash tells a formatted buffer from the same buffer with other text written into it. */
static const Phrase* find_phrase(const char* text) {
    for(int32_t age = 1; age <= phrase_count && age <= RECENT_PHRASES; age++) {
        const Phrase* phrase = &phrases[(phrase_count - age) % RECENT_PHRASES];
        if(phrase->text == text) return phrase->hash == hash_text(text) ? phrase : NULL;
    }
    return NULL;
}

static bool has_digit(const char* text) {
    for(; *text; text++)
        if(*text >= '0' && *text <= '9') return true;
    return false;
}

static void identify_text(int32_t index, const char* string, const Phrase* phrase) {
    if(!phrase) {
        if(GF_HAS_STRINGS && has_digit(string)) add_text_fault(GF_FAULT_UNDECLARED, index, 0);
        return;
    }
    if(phrase->key == GF_NONE) add_text_fault(GF_FAULT_RANGE, index, GF_NONE);
    texts[index].key = phrase->key;
    texts[index].language = phrase->language;
    for(int32_t i = 0; i < GF_LOG_VALUES; i++)
        texts[index].values[i] = phrase->values[i];
    if(phrase->undeclared_value != GF_NONE)
        add_text_fault(GF_FAULT_RANGE, index, phrase->undeclared_value);
    if(phrase->bytes_needed) add_text_fault(GF_FAULT_TRUNCATED, index, phrase->bytes_needed);
}

/* ---- Texts ---- */

static void abandon_open_text(void) {
    if(open_text == GF_NONE) return;
    add_text_fault(GF_FAULT_UNFINISHED, open_text, 0);
    gf_probe_text_end(0, 0, 0);
}

void gf_probe_text_begin(const char* text, int face, int x, int y, int w, int h, int kind) {
    resume_drawing();
    abandon_open_text();
    if(out.text_count == MAX_TEXTS) {
        full = true;
        return;
    }
    last_note = NULL;
    open_text = out.text_count++;
    texts[open_text] = (GfText){
        .key = GF_NONE,
        .face = face,
        .kind = kind,
        .x = x,
        .y = y,
        .w = w,
        .h = h,
        .site = add_site(current_site, NULL, GF_NONE),
        .language = GF_NONE,
        .chars = add_chars(text),
        .first_shown = FAR,
        .last_shown = GF_NONE,
        .ink_left = FAR,
        .ink_top = FAR,
        .ink_right = -FAR,
        .ink_bottom = -FAR,
    };
    text_ink[open_text] = (TextInk){ink_count, ink_count, 0};
    identify_text(open_text, text, find_phrase(text));
    if(!on_screen(x, y, w, h)) add_offscreen(open_text, texts[open_text].site, x, y, w, h);
}

void gf_probe_missing(unsigned code) {
    if(open_text != GF_NONE)
        add_text_fault(GF_FAULT_MISSING, open_text, (int32_t)code);
    else if(last_note && last_note->missing == GF_NONE)
        last_note->missing = (int32_t)code;
}

void gf_probe_clipped(int x, int y) {
    if(open_text == GF_NONE) return;
    stretch_ink(&texts[open_text], x, y);
    text_ink[open_text].clipped++;
}

void gf_probe_line_shown(int line) {
    if(open_text == GF_NONE) return;
    GfText* text = &texts[open_text];
    if(line < text->first_shown) text->first_shown = line;
    if(line > text->last_shown) text->last_shown = line;
}

static bool overflows(const GfText* text, int32_t clipped) {
    if(text->need_w > text->w || text->ink_left < 0 || text->ink_right > text->w) return true;
    if(text->kind == GF_BOX_SCROLLING) return false;
    return text->need_h > text->h || text->ink_top < 0 || text->ink_bottom > text->h || clipped;
}

void gf_probe_text_end(int w, int h, int lines) {
    if(open_text == GF_NONE) return;
    GfText* text = &texts[open_text];
    text->need_w = w;
    text->need_h = h;
    text->lines = lines;
    text_ink[open_text].end_ink = ink_count;
    if(overflows(text, text_ink[open_text].clipped))
        add_text_fault(GF_FAULT_OVERFLOW, open_text, 0);
    open_text = GF_NONE;
}

/* ---- The one-line probe ----
 *
 * Such an app need not say when it clears the screen, so notes outlive their frames. One counts as
 * gone once a later one covers it, or the frame is blank in its place. If it fitted it is then
 * forgotten; if not it is still reported, since the app did draw it so. */

static int32_t least(int32_t a, int32_t b) {
    return a < b ? a : b;
}

static bool same(Rect a, Rect b) {
    return a.x == b.x && a.y == b.y && a.w == b.w && a.h == b.h;
}

/* Lines that are set tight share a row or two, and do not cover each other. */
static bool covers(Rect a, Rect b) {
    int32_t across = least(least(a.w, b.w), least(a.x + a.w - b.x, b.x + b.w - a.x));
    int32_t down = least(least(a.h, b.h), least(a.y + a.h - b.y, b.y + b.h - a.y));
    return across > 0 && 2 * down > least(a.h, b.h);
}

static bool is_faulty(const Note* note) {
    Rect place = note->place, box = note->box;
    if(note->missing != GF_NONE || !on_screen(box.x, box.y, box.w, box.h)) return true;
    if(note->phrase.bytes_needed || note->phrase.undeclared_value != GF_NONE) return true;
    return place.x < box.x || place.y < box.y || place.x + place.w > box.x + box.w ||
           place.y + place.h > box.y + box.h;
}

/* With the table full, a faulty note gives way only if all are faulty: the run fails anyway. */
static Note* free_note(void) {
    if(note_count < MAX_NOTES) return &notes[note_count++];
    Note* choice = &notes[MAX_NOTES - 1];
    for(Note* note = notes; note < notes + MAX_NOTES; note++) {
        if(is_faulty(note)) continue;
        if(note->covered) return note;
        choice = note;
    }
    return choice;
}

/* A long string is cut between two characters, and ends in an ellipsis. */
static void copy_string(char* to, const char* from) {
    int32_t length = 0;
    for(; from[length] && length < NOTE_BYTES - 4; length++)
        to[length] = from[length];
    to[length] = 0;
    if(!from[length]) return;
    while(length && (from[length] & 0xC0) == 0x80)
        length--;
    for(int32_t i = 0; i < 4; i++)
        to[length + i] = "..."[i];
}

/* Keeps sums of coordinates from overflowing. */
static Rect within_reach(int x, int y, int w, int h) {
    enum { REACH = 1 << 24 };
    int left = clamp((int64_t)x + REACH, 2 * REACH), top = clamp((int64_t)y + REACH, 2 * REACH);
    return (Rect){left - REACH, top - REACH, clamp(w, REACH), clamp(h, REACH)};
}

static void add_note(const char* text, Rect place, Rect box, int32_t kind) {
    last_note = NULL;
    if(!text || !*text) return;
    uint32_t hash = hash_text(text);
    for(Note* note = notes; note < notes + note_count; note++) {
        if(note->hash == hash && note->site == current_site && same(note->place, place) &&
           same(note->box, box))
            last_note = note;
        else if(covers(place, note->place))
            note->covered = true;
    }
    if(!last_note) last_note = free_note();
    const Phrase* phrase = find_phrase(text);
    *last_note = (Note){place, box, kind, current_site, GF_NONE, hash, false, {0}, {0}};
    last_note->phrase = phrase ? *phrase : (Phrase){.undeclared_value = GF_NONE};
    copy_string(last_note->string, text);
}

/* A text that begins off screen has as much room as it keeps. */
void gf_probe_text(const char* text, int x, int y, int w, int h) {
    Rect place = within_reach(x, y, w, h), box = {clamp(x, GF_WIDTH), clamp(y, GF_HEIGHT), 0, 0};
    box.w = x < 0 ? clamp(place.x + place.w, GF_WIDTH) : GF_WIDTH - box.x;
    box.h = y < 0 ? clamp(place.y + place.h, GF_HEIGHT) : GF_HEIGHT - box.y;
    add_note(text, place, box, GF_KIND_TO_EDGE);
}

void gf_probe_text_in(
    const char* text, int x, int y, int w, int h, int box_x, int box_y, int box_w, int box_h) {
    Rect box = within_reach(box_x, box_y, box_w, box_h);
    add_note(text, within_reach(x, y, w, h), box, GF_KIND_NOTED);
}

/* ---- The judge ---- */

static uint8_t mirror_bits(uint8_t byte) {
    byte = (uint8_t)(byte >> 4 | byte << 4);
    byte = (uint8_t)((byte & 0xCC) >> 2 | (byte & 0x33) << 2);
    return (uint8_t)((byte & 0xAA) >> 1 | (byte & 0x55) << 1);
}

/* Eight pixels of a row, from x = 8 * column. */
static uint8_t read_eight(const uint8_t* framebuffer, int column, int y) {
    if(GF_LAYOUT == LAYOUT_XBM) return mirror_bits(framebuffer[y * STRIDE + column]);
    if(GF_LAYOUT == LAYOUT_ROWS) return framebuffer[y * STRIDE + column];
    uint8_t byte = 0;
    for(int bit = 0, x = column * 8; bit < 8 && x < GF_WIDTH; bit++, x++) {
        bool set = GF_LAYOUT == LAYOUT_PAGES ? framebuffer[y / 8 * GF_WIDTH + x] >> y % 8 & 1
                                             : framebuffer[y * GF_WIDTH + x] != 0;
        byte |= (uint8_t)(set << (7 - bit));
    }
    return byte;
}

static void read_frame(const uint8_t* framebuffer) {
    for(int y = 0; y < GF_HEIGHT; y++) {
        for(int column = 0; column < STRIDE; column++)
            rows[y * STRIDE + column] = read_eight(framebuffer, column, y) ^ (GF_INVERTED * 0xFF);
        rows[y * STRIDE + STRIDE - 1] &= (uint8_t)(0xFF << (STRIDE * 8 - GF_WIDTH));
    }
}

static bool is_ink(int x, int y) {
    return rows[y * STRIDE + (x >> 3)] >> (~x & 7) & 1;
}

static void judge_neighbours(int32_t index, int x, int y) {
    int32_t site = texts[index].site;
    bool colour = is_ink(x, y);
    for(int near_y = y - (y > 0); near_y <= y + (y < GF_HEIGHT - 1); near_y++)
        for(int near_x = x - (x > 0); near_x <= x + (x < GF_WIDTH - 1); near_x++) {
            int32_t owner = owners[near_y * GF_WIDTH + near_x];
            if((owner != site) & (is_ink(near_x, near_y) == colour) &&
               links[owner].layer <= links[site].layer)
                add_fault((GfFault){GF_FAULT_TOUCHED, index, owner, 0, near_x, near_y, 1, 1});
        }
}

static void judge_text(int32_t index, int32_t language) {
    GfText* text = &texts[index];
    if(text->key != GF_NONE && text->language != language)
        add_text_fault(GF_FAULT_LANGUAGE, index, text->language);
    if(text->kind >= GF_KIND_NOTED) return;
    text->ink = 0;
    for(int32_t i = text_ink[index].first_ink; i < text_ink[index].end_ink; i++) {
        int x = ink[i].x, y = ink[i].y;
        int32_t owner = owners[y * GF_WIDTH + x];
        if(owner == text->site) {
            text->ink++;
            judge_neighbours(index, x, y);
        } else if(links[owner].layer <= links[text->site].layer) {
            add_fault((GfFault){GF_FAULT_OVERPAINTED, index, owner, 0, x, y, 1, 1});
        }
    }
}

/* Of a place that is wholly off screen, nothing can be told. */
static bool is_blank(Rect place) {
    int left = clamp(place.x, GF_WIDTH), right = clamp(place.x + place.w, GF_WIDTH);
    int top = clamp(place.y, GF_HEIGHT), bottom = clamp(place.y + place.h, GF_HEIGHT);
    for(int y = top; y < bottom; y++)
        for(int x = left; x < right; x++)
            if(is_ink(x, y) != is_ink(left, top)) return false;
    return left < right && top < bottom;
}

static void log_note(const Note* note) {
    Rect place = note->place, box = note->box;
    bool shown = !note->covered && !is_blank(place);
    if(!shown && !is_faulty(note)) return;
    if(out.text_count == MAX_TEXTS) {
        full = true;
        return;
    }
    int32_t index = out.text_count++;
    texts[index] = (GfText){
        .key = GF_NONE,
        .kind = note->kind,
        .x = box.x,
        .y = box.y,
        .w = box.w,
        .h = box.h,
        .need_w = place.w,
        .need_h = place.h,
        .lines = 1,
        .site = note->site,
        .language = GF_NONE,
        .chars = add_chars(note->string),
        .first_shown = FAR,
        .last_shown = GF_NONE,
        .ink = shown,
        .ink_left = place.x - box.x,
        .ink_top = place.y - box.y,
        .ink_right = place.x - box.x + place.w,
        .ink_bottom = place.y - box.y + place.h,
    };
    identify_text(index, note->string, note->phrase.text ? &note->phrase : NULL);
    if(overflows(&texts[index], 0)) add_text_fault(GF_FAULT_OVERFLOW, index, 0);
    if(note->missing != GF_NONE) add_text_fault(GF_FAULT_MISSING, index, note->missing);
    if(!on_screen(box.x, box.y, box.w, box.h))
        add_fault((GfFault){GF_FAULT_OFFSCREEN, index, note->site, 0, box.x, box.y, box.w, box.h});
}

const GfLog* gf_host_judge(const uint8_t* framebuffer, int32_t language) {
    resume_drawing();
    abandon_open_text();
    drawing_faults = out.fault_count;
    drawing_texts = out.text_count;
    drawing_chars = out.char_count;
    read_frame(framebuffer);
    for(int32_t index = 0; index < note_count; index++)
        log_note(&notes[index]);
    for(int32_t index = 0; index < out.text_count; index++)
        judge_text(index, language);
    if(full) faults[out.fault_count++] = (GfFault){.kind = GF_FAULT_FULL, .text = GF_NONE};
    out.sites = sites;
    out.texts = texts;
    out.faults = faults;
    out.chars = chars;
    out.owners = owners;
    out.rows = rows;
    return &out;
}
