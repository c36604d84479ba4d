/* Texts in the colour of their background, and the habits that draw them so on purpose. */

#if GF_WATCH
static Colour colour_at(int32_t pixel);
static bool can_see_screen(void);
static bool frame_is_screen(void);
static int32_t count_changed_since(Rect place, uint32_t look);
#else
#define colour_at colour_of_frame
#define can_see_screen() false
#define frame_is_screen() false
#define count_changed_since(place, look) 0
#endif

static bool has_glyphs(const char* text) {
    while(*text && (uint8_t)*text <= ' ')
        text++;
    return *text;
}

/* Such as the cursor of a menu, which many apps draw in every row and colour in one. */
static bool is_mark(const char* text) {
    while(*text == ' ')
        text++;
    for(const char* at = text; *at; at++) {
        int small = *at | 0x20;
        if((small >= 'a' && small <= 'z') || (*at >= '0' && *at <= '9')) return false;
        if(*at != ' ' && at - text >= 3) return false;
    }
    return true;
}

/* An app that erases a field's old value before it draws the next does so the first time too, when
 * there is nothing to erase. And an outline may be drawn in the background's colour. */
static bool makes_way(Rect place, Rect later, bool is_same_string) {
    return covers(place, later) && (is_same_string || is_in_line(later, place));
}

static bool is_meant_to_be_unseen(const Note* note) {
    for(const Note* other = tables->notes; other < tables->notes + note_count; other++) {
        bool is_same = other->origin.hash == note->origin.hash;
        if(other->serial > note->serial && makes_way(note->place, other->place, is_same))
            return true;
        if(is_same && is_mark(note->string) && !other->replaced && !is_blank(other->place) &&
           !other->ink.is_unseen && !same(other->place, note->place))
            return true;
    }
    return false;
}

/* Whether a text that is about to be drawn finds itself there already, showing or just erased. */
static bool may_erase(Rect place, uint32_t hash) {
    for(const Note* twin = tables->notes; twin < tables->notes + note_count; twin++) {
        if(twin->origin.hash != hash || !same(twin->place, place)) continue;
        if(twin->erased || (twin->replaced && !twin->is_eraser)) continue;
        if(!can_see_screen()) return true;
        if(twin->is_eraser && !count_changed_since(place, twin->drawn_at + 1)) return true;
        if(!twin->ink.id && !is_smooth(place, colour_at)) return true;
    }
    return false;
}

static bool should_show(const Note* note) {
    return has_glyphs(note->string) && !note->missing_count && contains(note->box, note->place);
}

/* Of the one-line probe: what it means that a text's place is blank in the frame, or 0. */
static int32_t kind_of_blank(const Note* note) {
    bool is_hidden = note->replaced || note->erased || note->filled.w || note->layer < layer;
    if(only_measuring || note->ink.id || is_hidden || !should_show(note)) return 0;
    if(!is_blank(note->place) || is_meant_to_be_unseen(note)) return 0;
    /* An app that has painted nothing yet may be drawing elsewhere, to copy that later. */
    if(!frame_is_screen() || (note->drawn_at + 1 == first_look && looks >= first_look))
        return last_fill_stroke && !note->is_eraser ? GF_ERROR_INVISIBLE : GF_DOUBT_BLANK;
    bool is_erased = note->is_eraser || count_changed_since(note->place, note->drawn_at + 1);
    return is_erased ? 0 : GF_ERROR_INVISIBLE;
}

/* Of one text: a column is LOST if all its ink there has the colour of its background. */
enum { LOST = 1, SEEN = 2 };
static uint8_t columns[GF_WIDTH];

/* The first of about half a glyph's columns that are lost, or GF_NONE. It leaves `columns` 0. */
static int32_t find_lost_columns(Rect ink) {
    int32_t found = GF_NONE, first = 0, count = 0;
    for(int x = ink.x; x < ink.x + ink.w; columns[x++] = 0) {
        if(columns[x] & SEEN) count = 0;
        if(columns[x] != LOST) continue;
        if(!count++) first = x;
        if(found == GF_NONE && count >= 3 && 3 * count >= ink.h) found = first;
    }
    return found;
}
