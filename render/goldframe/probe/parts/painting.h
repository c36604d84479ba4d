/* Who painted each pixel, and where a frame begins. */

int gf_probe_enter(const char* file, int line) {
    int caller = current_site;
    if(open_text == GF_NONE) current_site = find_site(caller, file, line);
    return current_site != caller;
}

void gf_probe_leave(const int* entered) {
    for(int count = *entered; count; count--)
        current_site = tables->sites[current_site].parent;
}

void gf_probe_layer(void) {
    layer++;
}

static void add_offscreen(int32_t text, int32_t site, int x, int y, int w, int h) {
    resume_drawing();
    add_error((GfError){GF_ERROR_OFFSCREEN, text, site, 0, x, y, w, h, 0});
}

static uint32_t begin_stroke(int32_t site) {
    stroke_site = site;
    tables->painted |= !only_measuring;
    return ++stroke;
}

/* Moves a site and its callers to the front of the table, and returns its new place. */
static int32_t keep_site(int32_t site) {
    if(site == 0) return 0;
    int32_t line = tables->sites[site].line;
    const char* file = tables->links[site].file;
    return add_site(keep_site(tables->sites[site].parent), file, line);
}

/* Only the calls that are under way are kept. */
static void begin_next_frame(void) {
    out.text_count = out.error_count = out.char_count = file_count = layer = 0;
    drawing_errors = open_text = stroke_site = GF_NONE;
    full = has_unjudged_text = false;
    note_count = lookup_count = dimmed_texts = 0;
    dot_count = ghost_dots;
    trace.paint_hash = stroke = last_fill_stroke = 0;
    last_note = NULL;
    out.site_count = 1;
    tables->links[0].first_child = 0;
    current_site = keep_site(current_site);
}

void gf_host_begin(void) {
    current_site = phrase_count = fill_count = ghost_count = ghost_dots = 0;
    begin_next_frame();
    if(!tables->painted || only_measuring) return;
    tables->painted = false;
    for(int32_t i = 0; i < PIXELS; i++)
        tables->owners[i] = 0;
    for(int32_t i = 0; i < PIXELS; i++)
        tables->strokes[i] = 0;
}

int32_t gf_host_table_bytes(void) {
    return sizeof(Tables);
}

void gf_host_lend(void* memory) {
    if(out.site_count > 1 || out.error_count || phrase_count) return; /* a text has a site */
    tables = memory;
    gf_host_begin();
}

static void paint_rect(Rect rect, int32_t site) {
    uint32_t own = begin_stroke(GF_NONE);
    if(rect.w == GF_WIDTH) rect = (Rect){0, rect.y, GF_WIDTH * rect.h, 1};
    for(int row = rect.y; row < rect.y + rect.h; row++) {
        uint16_t* owners = &tables->owners[row * GF_WIDTH + rect.x];
        uint32_t* strokes = &tables->strokes[row * GF_WIDTH + rect.x];
        for(int column = 0; column < rect.w; column++) {
            owners[column] = (uint16_t)site;
            strokes[column] = own;
        }
    }
}

void gf_probe_fill(int x, int y, int w, int h) {
    if(w == 0 || h == 0) return;
    Rect seen = part_on_screen(x, y, w, h);
    bool begins = seen.w == GF_WIDTH && seen.h == GF_HEIGHT && open_text == GF_NONE;
    if(begins) {
        before_clearing();
        if(see_through(++fill_count)) return;
        resume_drawing();
        keep_ghosts();
        begin_next_frame();
    }
    int32_t site = painter();
    if(!on_screen(x, y, w, h)) add_offscreen(GF_NONE, site, x, y, w, h);
    trace.paint_hash = gf_mix(trace.paint_hash, (int64_t)((uint64_t)x << 32 | (uint32_t)y));
    trace.paint_hash = gf_mix(trace.paint_hash, (int64_t)((uint64_t)w << 32 | (uint32_t)h));
    for(Note* note = tables->notes; note < tables->notes + note_count; note++) {
        note->erased |= contains(seen, note->place);
        if(covers(seen, note->place)) note->filled = joined(note->filled, seen);
    }
    if(!only_measuring && seen.w > 0) paint_rect(seen, site);
    if(!begins) return;
    last_fill = fill_count;
    last_fill_site = site;
    last_fill_stroke = only_measuring ? begin_stroke(GF_NONE) : stroke;
}

static void stretch_ink(GfText* text, int x, int y) {
    x -= text->x;
    y -= text->y;
    if(x < text->ink_left) text->ink_left = x;
    if(y < text->ink_top) text->ink_top = y;
    if(x >= text->ink_right) text->ink_right = x + 1;
    if(y >= text->ink_bottom) text->ink_bottom = y + 1;
}

static bool is_off_screen(int x, int y) {
    return (unsigned)x >= GF_WIDTH || (unsigned)y >= GF_HEIGHT;
}

static void paint_glyph_pixel(int x, int y) {
    GfText* text = &tables->texts[open_text];
    stretch_ink(text, x, y);
    if(is_off_screen(x, y)) {
        add_offscreen(GF_NONE, text->site, x, y, 1, 1);
        return;
    }
    if(dot_count == MAX_DOTS) {
        full = true;
        return;
    }
    GfDot* dot = &tables->dots[dot_count++];
    *dot = (GfDot){(int16_t)x, (int16_t)y, 0};
    if(only_measuring) return;
    dot->under = tables->strokes[y * GF_WIDTH + x];
    tables->owners[y * GF_WIDTH + x] = (uint16_t)text->site;
    tables->strokes[y * GF_WIDTH + x] = tables->traces[open_text].stroke;
}

static void paint_other_pixel(int x, int y) {
    int32_t site = painter();
    if(is_off_screen(x, y)) {
        add_offscreen(GF_NONE, site, x, y, 1, 1);
        return;
    }
    tables->owners[y * GF_WIDTH + x] = (uint16_t)site;
    tables->strokes[y * GF_WIDTH + x] = site == stroke_site ? stroke : begin_stroke(site);
}

void gf_probe_pixel(int x, int y) {
    if(GF_WATCH) reports_pixels = true;
    if(open_text != GF_NONE) {
        paint_glyph_pixel(x, y);
        return;
    }
    trace.paint_hash = trace.paint_hash * 0x100000001B3u + ((uint64_t)x << 20) + (uint32_t)y;
    if(!only_measuring) paint_other_pixel(x, y);
}

int32_t gf_host_owners(uint16_t* runs) {
    int32_t count = 0;
    for(int32_t start = 0, end; start < PIXELS; start = end) {
        int32_t last = least(PIXELS, start + UINT16_MAX);
        for(end = start + 1; end < last && tables->owners[end] == tables->owners[start];)
            end++;
        runs[count++] = tables->owners[start];
        runs[count++] = (uint16_t)(end - start);
    }
    return count;
}
