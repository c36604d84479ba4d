/* Makes texts of the glyphs that a ready hook reports. A text enters the notes when the app's call
 * returns, and grows if the same line goes on with it. */

/* As GF_USES_ would leave them. */
__attribute__((used)) static const char MACROS[] = "gf-uses:GF_HOOKED_TEXT gf-uses:GF_MISSING";

static Rect drawn_part = {0, 0, GF_WIDTH, GF_HEIGHT}; /* of the frame: what drawing reaches now */

static struct {
    GfCallers callers;
    GfDisplay display;
    const char* string;
    bool is_open, is_enclosed, is_pending, is_bytes, has_window, has_ink_in_view;
    int32_t serial, traits, length, next_x, next_y;
    int32_t margin; /* its window's left edge, if it runs to the right from inside that */
    int32_t shift_x, shift_y; /* from where the library wrapped it to, back to its first line */
    uint32_t since, line;
    Rect cells, ink, window;
    Rect wrapped; /* the cell that did not fit, though its ink might have */
    char bytes[MAX_RUN_BYTES];
    bool is_missing[MAX_RUN_BYTES]; /* at a character's first byte */
} lettering;

static int32_t write_character(char* to, int32_t code) {
    int32_t length = 1 + (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    for(int32_t at = length - 1; at; at--, code >>= 6)
        to[at] = (char)(0x80 | (code & 0x3F));
    to[0] = (char)(length == 1 ? code : 0xFF00 >> length | code);
    return length;
}

/* A byte that is no part of a UTF-8 character is written as the character with its number. Returns
 * whether there was none. */
static bool spell(char* to) {
    bool is_as_given = true;
    for(const char* from = lettering.bytes; *from;) {
        int32_t code, length = read_character(from, &code);
        bool is_lone = code == GF_NONE || (lettering.is_bytes && !GF_UTF8);
        is_as_given &= !is_lone || !lettering.is_bytes || !GF_UTF8;
        to += write_character(to, is_lone ? (uint8_t)*from : code);
        from += is_lone ? 1 : length;
    }
    *to = 0;
    return is_as_given;
}

/* A character that is drawn a byte at a time is missing, whatever glyphs its bytes have. */
static void report_missing(void) {
    for(int32_t at = 0, code, length; at < lettering.length; at += length) {
        length = read_character(lettering.bytes + at, &code);
        if(code == GF_NONE || (lettering.is_bytes && !GF_UTF8))
            code = (uint8_t)lettering.bytes[at], length = 1;
        if(lettering.is_bytes && length > 1)
            gf_probe_missing((unsigned)-code);
        else if(lettering.is_missing[at])
            gf_probe_missing((unsigned)code);
    }
}

/* Blank parts of a text may stick out of its box. */
static Note* note_lettering(const char* text, Rect room) {
    Rect place = overlap_of(lettering.cells, room);
    place = lettering.ink.w ? joined(place, lettering.ink) : place.w ? place : lettering.cells;
    bool is_boxed = lettering.has_window || lettering.traits & GF_ELSEWHERE;
    Note* slot = last_note && last_note->serial == lettering.serial ? last_note : NULL;
    int entered = enter_callers(&lettering.callers);
    add_note(
        text, place, is_boxed ? room : box_to_edge(place),
        is_boxed ? GF_KIND_NOTED : GF_KIND_TO_EDGE, slot);
    gf_probe_leave(&entered);
    return last_note;
}

static bool has_only_spaces(const char* text) {
    while(*text == ' ')
        text++;
    return !*text;
}

/* With pages, a text is reported for each, and is there only once one of them has its ink. */
static void take_lettering(Note* note) {
    Ink* ink = &note->ink;
    bool is_there = marked.w || !lettering.has_ink_in_view || only_measuring;
    if(!ink->id || (ink->is_cleared && is_there)) {
        forget_pixels(note);
        ink->is_cleared = !is_there;
        ink->is_unseen = false;
    }
    ink->traits = (ink->traits & SEEMS_TO_SCROLL_X) | lettering.traits | HAS_GIVEN_INK;
    ink->line = lettering.line;
    ink->call = finished_calls + 1;
    if(marked.w) take_marks(note, lettering.since);
    look_for_marquee(note);
}

static void settle_lettering(void) {
    static char spelled[2 * MAX_RUN_BYTES];
    if(!lettering.is_pending) return;
    look_now();
    lettering.is_pending = false;
    bool is_string = spell(spelled) && lettering.string && !has_character(lettering.string, '\n');
    Note* note = has_only_spaces(spelled)
                     ? NULL
                     : note_lettering(is_string ? lettering.string : spelled, lettering.window);
    if(note) {
        lettering.serial = note->serial;
        report_missing();
        take_lettering(note);
    }
    drop_marks();
}

static void close_lettering(void) {
    settle_lettering();
    lettering.is_open = false;
}

static bool have_same_lines(const GfCallers* a, const GfCallers* b) {
    bool is_same = a->count == b->count;
    for(int32_t i = 0; is_same && i < a->count; i++) {
        const GfLine *one = &lines[a->rows[i]], *other = &lines[b->rows[i]];
        is_same = one->file == other->file && one->line == other->line;
    }
    return is_same;
}

static void open_lettering(const GfLetter* glyph, const GfCallers* callers, bool follows) {
    look_now();
    close_lettering();
    lettering.callers = *callers;
    lettering.display = in_use;
    lettering.is_open = true;
    lettering.is_bytes = glyph->is_byte;
    lettering.has_ink_in_view = false;
    lettering.serial = lettering.length = lettering.shift_x = lettering.shift_y = 0;
    lettering.traits = glyph->traits | (is_on_screen() ? 0 : GF_ELSEWHERE);
    lettering.since = looks;
    lettering.line += !follows;
    lettering.cells = lettering.ink = lettering.wrapped = (Rect){0, 0, 0, 0};
    Rect area = area_of(&in_use);
    Rect window = glyph->window ? overlap_of(rect_of(*glyph->window), area) : area;
    bool is_inside = glyph->next_x > glyph->x && glyph->x >= window.x;
    lettering.margin = is_inside ? window.x : -FAR;
    lettering.has_window = !same(window, area);
    lettering.window = app_to_frame(window);
}

static Rect unwrapped(GfRect rect) {
    rect.x += lettering.shift_x;
    rect.y += lettering.shift_y;
    return app_to_frame(rect_of(rect));
}

/* The end of the room is kept for the characters that may be missing. */
static void add_character(const GfLetter* glyph) {
    char* end = lettering.bytes + lettering.length;
    int32_t code = glyph->code ? glyph->code : ' ';
    bool is_suspect = glyph->is_missing || (glyph->is_byte && code >= 0x80);
    if(lettering.length > (is_suspect ? MAX_RUN_BYTES - 5 : MAX_RUN_BYTES / 2)) return;
    lettering.is_missing[lettering.length] = glyph->is_missing;
    *end = (char)code;
    lettering.length += glyph->is_byte ? 1 : write_character(end, code);
    lettering.bytes[lettering.length] = 0;
}

static void begin_drawing(void);

void gf_text_glyph(const GfLetter* glyph) {
    if(is_on_screen()) begin_drawing();
    GfCallers callers = credited_from(__builtin_frame_address(0));
    bool follows = glyph->x == lettering.next_x && glyph->y == lettering.next_y &&
                   in_use.id == lettering.display.id && in_use.turns == lettering.display.turns;
    bool goes_on = follows && glyph->is_byte == lettering.is_bytes &&
                   have_same_lines(&callers, &lettering.callers);
    if(!lettering.is_open || !(goes_on || lettering.is_enclosed))
        open_lettering(glyph, &callers, follows);
    if(glyph->is_wrapped) {
        lettering.shift_x += glyph->x - glyph->cell.x;
        lettering.shift_y += glyph->y - glyph->next_y;
    }
    Rect cell = unwrapped(glyph->cell);
    if(glyph->is_wrapped && !lettering.wrapped.w) lettering.wrapped = cell;
    if(cell.w && cell.h) lettering.cells = joined(lettering.cells, cell);
    if(!lettering.cells.w) lettering.cells = cell;
    lettering.next_x = glyph->next_x;
    lettering.next_y = glyph->next_y;
    lettering.is_pending = true;
    add_character(glyph);
}

/* A serif or a hook may reach back past the pen, and it is usual to let the edge cut that. */
void gf_text_ink(GfRect rect) {
    int32_t overhang = lettering.margin - rect.x;
    if(overhang > 0 && overhang <= SLACK) rect.x += overhang, rect.w -= overhang;
    if(rect.w <= 0) return;
    lettering.ink = joined(lettering.ink, joined(lettering.wrapped, unwrapped(rect)));
    Rect seen = overlap_of(app_to_frame(rect_of(rect)), lettering.window);
    if(!is_on_screen()) return;
    lettering.has_ink_in_view |= seen.w > 0;
    mark(overlap_of(seen, drawn_part));
}

void gf_text_begin(const char* string) {
    close_lettering();
    lettering.string = string;
    lettering.is_enclosed = true;
}

void gf_text_end(void) {
    close_lettering();
    lettering.string = NULL;
    lettering.is_enclosed = false;
}
