/* Each text's box, its ink and the room that it needed. */

static void abandon_open_text(void) {
    if(open_text == GF_NONE) return;
    add_text_error(GF_ERROR_UNFINISHED, open_text, 0);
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
    tables->texts[open_text] = (GfText){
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
    tables->traces[open_text] = (GfTextTrace){
        .first_dot = dot_count, .end_dot = dot_count, .stroke = begin_stroke(GF_NONE)};
    has_unjudged_text = true;
    Origin origin = trace_string(text);
    check_encoding(&origin, text, true);
    identify_text(open_text, &origin);
    if(!on_screen(x, y, w, h)) add_offscreen(open_text, tables->texts[open_text].site, x, y, w, h);
}

void gf_probe_missing(unsigned code) {
    if(open_text != GF_NONE) add_text_error(GF_ERROR_MISSING, open_text, (int32_t)code);
    if(open_text != GF_NONE || !last_note || last_note->missing_count == MAX_NOTE_MISSING) return;
    for(int32_t i = 0; i < last_note->missing_count; i++)
        if(last_note->missing[i] == (int32_t)code) return;
    last_note->missing[last_note->missing_count++] = (int32_t)code;
}

void gf_probe_clipped(int x, int y) {
    if(open_text == GF_NONE) return;
    stretch_ink(&tables->texts[open_text], x, y);
    tables->traces[open_text].clipped++;
}

void gf_probe_line_shown(int line) {
    if(open_text == GF_NONE) return;
    GfText* text = &tables->texts[open_text];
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
    GfText* text = &tables->texts[open_text];
    text->need_w = w;
    text->need_h = h;
    text->lines = lines;
    tables->traces[open_text].end_dot = dot_count;
    if(overflows(text, tables->traces[open_text].clipped))
        add_text_error(GF_ERROR_OVERFLOW, open_text, 0);
    open_text = GF_NONE;
}
