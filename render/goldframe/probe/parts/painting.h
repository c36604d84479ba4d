/* Who painted each pixel, and where a frame begins. */

int gf_probe_enter(const char* file, int line) {
    int caller = current_site;
    if(open_text == GF_NONE) current_site = find_site(caller, file, line);
    return current_site != caller;
}

void gf_probe_leave(const int* entered) {
    if(*entered) current_site = tables->sites[current_site].parent;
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
    int32_t line = tables->sites[site].line;
    const char* file = tables->links[site].file;
    return add_site(keep_site(tables->sites[site].parent), file, line);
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
    tables->links[0].first_child = 0;
    current_site = keep_site(current_site);
}

void gf_host_begin(void) {
    current_site = phrase_count = 0;
    begin_next_frame();
    for(int32_t i = 0; i < PIXELS; i++)
        tables->owners[i] = 0;
}

int32_t gf_host_table_bytes(void) {
    return sizeof(Tables);
}

void gf_host_lend(void* memory) {
    if(out.site_count > 1 || out.fault_count || phrase_count) return; /* a text has a site */
    tables = memory;
    gf_host_begin();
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
            tables->owners[row * GF_WIDTH + column] = site;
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
    int32_t site = in_text ? tables->texts[open_text].site : painter();
    if(in_text) stretch_ink(&tables->texts[open_text], x, y);
    if((unsigned)x >= GF_WIDTH || (unsigned)y >= GF_HEIGHT) {
        add_offscreen(GF_NONE, site, x, y, 1, 1);
        return;
    }
    tables->owners[y * GF_WIDTH + x] = (uint16_t)site;
    if(!in_text) return;
    if(ink_count == MAX_INK) {
        full = true;
        return;
    }
    tables->ink[ink_count].x = (int16_t)x;
    tables->ink[ink_count++].y = (int16_t)y;
}
