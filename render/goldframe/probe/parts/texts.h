/* Each text's box, its ink and the room that it needed. */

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
    tables->text_ink[open_text] = (TextInk){ink_count, ink_count, 0};
    identify_text(open_text, text, find_phrase(text));
    if(!on_screen(x, y, w, h)) add_offscreen(open_text, tables->texts[open_text].site, x, y, w, h);
}

void gf_probe_missing(unsigned code) {
    if(open_text != GF_NONE)
        add_text_fault(GF_FAULT_MISSING, open_text, (int32_t)code);
    else if(last_note && last_note->missing == GF_NONE)
        last_note->missing = (int32_t)code;
}

void gf_probe_clipped(int x, int y) {
    if(open_text == GF_NONE) return;
    stretch_ink(&tables->texts[open_text], x, y);
    tables->text_ink[open_text].clipped++;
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
    tables->text_ink[open_text].end_ink = ink_count;
    if(overflows(text, tables->text_ink[open_text].clipped))
        add_text_fault(GF_FAULT_OVERFLOW, open_text, 0);
    open_text = GF_NONE;
}
