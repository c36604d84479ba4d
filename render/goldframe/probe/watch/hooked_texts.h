/* The texts that hooks report, whole or a character at a time. */

/* The characters so far of the text that GF_CHAR is making. */
static struct {
    uint32_t since, app_call;
    int32_t serial, length;
    Rect last; /* the place of its last character */
    char text[MAX_RUN_BYTES];
} run;

/* A text that has nothing but spaces only erases. In a font of one width, spaces at the end may
 * run off the screen, since they are there to erase a longer value. */
static bool count_characters(Ink* ink, const char* text, int32_t width) {
    int32_t count = 0, spaces = 0;
    bool has_lines = false;
    for(int32_t code; *text; count++) {
        spaces = *text == ' ' ? spaces + 1 : 0;
        has_lines |= (uint8_t)*text < ' ';
        text += GF_UTF8 ? read_character(text, &code) : 1;
    }
    ink->characters = spaces || has_lines ? 0 : count;
    ink->padding = width % count ? 0 : width / count * spaces;
    return spaces < count;
}

static Note* add_hooked_note(const char* text, Rect place, Rect box, int32_t kind, Note* slot) {
    if(is_looking) return NULL;
    int entered = gf_hook_enter();
    add_note(text, place, box, kind, slot);
    gf_probe_leave(&entered);
    Note* note = last_note;
    if(!note) return NULL;
    if(!note->ink.id || note->ink.is_cleared) forget_pixels(note);
    note->ink.traits &= SEEMS_TO_SCROLL_X;
    note->ink.since = 0;
    note->ink.is_due = count_characters(&note->ink, text, place.w);
    note->ink.is_cleared = !note->ink.is_due;
    if(open_count) reports_text[open_hooks[open_count - 1].hook] = true;
    return note;
}

void gf_hook_text(const char* text, int x, int y, int w, int h) {
    Rect place = within_reach(x, y, w, h);
    add_hooked_note(text, place, box_to_edge(place), GF_KIND_TO_EDGE, NULL);
}

void gf_hook_text_in(
    const char* text, int x, int y, int w, int h, int box_x, int box_y, int box_w, int box_h) {
    Rect box = within_reach(box_x, box_y, box_w, box_h);
    add_hooked_note(text, within_reach(x, y, w, h), box, GF_KIND_NOTED, NULL);
}

void gf_hook_traits(int traits) {
    if(last_note && !is_looking) last_note->ink.traits |= traits;
}

/* It follows the last character, or else the library has wrapped the line at the screen's edge.
 * Such a text is measured as the one line that the app asked for. */
static bool continues_run(Rect place) {
    if(!last_note || last_note->serial != run.serial) return false;
    GfCallers callers = credited_from(__builtin_frame_address(0));
    int entered = enter_callers(&callers);
    bool is_same_line = current_site == last_note->site;
    gf_probe_leave(&entered);
    int32_t end = run.last.x + run.last.w, gap = place.x - end;
    bool follows = place.y == run.last.y && gap >= -SLACK && gap <= SLACK;
    bool wraps = app_calls == run.app_call && place.y > run.last.y && place.x < run.last.x &&
                 end + 2 * place.w > GF_WIDTH;
    return is_same_line && (follows || wraps);
}

void gf_hook_char(int byte, int x, int y, int w, int h) {
    if(is_looking || byte == '\r') return;
    if(byte == '\n' || !(uint8_t)byte) {
        run.serial = 0;
        return;
    }
    Rect own = within_reach(x, y, w, h), place = own;
    Note *slot = continues_run(own) ? last_note : NULL, before;
    if(slot) {
        before = *slot;
        place = slot->place;
        place.w += own.w + (own.y == run.last.y ? own.x - run.last.x - run.last.w : 0);
        place.h = -least(-place.h, -own.h);
    } else {
        run.length = 0;
        run.since = open_count ? open_hooks[open_count - 1].since : looks;
    }
    if(run.length < MAX_RUN_BYTES - 1) run.text[run.length++] = (char)byte;
    run.text[run.length] = 0;
    run.last = own;
    run.app_call = app_calls;
    Note* note = add_hooked_note(
        run.text, place, box_to_edge(place), GF_KIND_TO_EDGE, slot ? slot : free_note());
    run.serial = note->serial;
    note->ink.since = run.since + 1;
    for(int32_t i = 0; slot && i < before.missing_count; i++)
        gf_probe_missing((unsigned)before.missing[i]);
}
