/* Reads the finished frame, and finds the collisions in it. */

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
            tables->rows[y * STRIDE + column] =
                read_eight(framebuffer, column, y) ^ (GF_INVERTED * 0xFF);
        tables->rows[y * STRIDE + STRIDE - 1] &= (uint8_t)(0xFF << (STRIDE * 8 - GF_WIDTH));
    }
}

static bool is_ink(int x, int y) {
    return tables->rows[y * STRIDE + (x >> 3)] >> (~x & 7) & 1;
}

static void judge_neighbours(int32_t index, int x, int y) {
    int32_t site = tables->texts[index].site;
    bool colour = is_ink(x, y);
    for(int near_y = y - (y > 0); near_y <= y + (y < GF_HEIGHT - 1); near_y++)
        for(int near_x = x - (x > 0); near_x <= x + (x < GF_WIDTH - 1); near_x++) {
            int32_t owner = tables->owners[near_y * GF_WIDTH + near_x];
            if((owner != site) & (is_ink(near_x, near_y) == colour) &&
               tables->links[owner].layer <= tables->links[site].layer)
                add_fault((GfFault){GF_FAULT_TOUCHED, index, owner, 0, near_x, near_y, 1, 1});
        }
}

/* Bit 0 is set if another's blank pixel is in or next to the text's rectangle; bit 1, its ink.
 * Most texts have none of their own colour, and their pixels' neighbours need no look. */
static unsigned colours_near(const GfText* text) {
    int left = clamp((int64_t)text->x + text->ink_left - 1, GF_WIDTH);
    int right = clamp((int64_t)text->x + text->ink_right + 1, GF_WIDTH);
    int top = clamp((int64_t)text->y + text->ink_top - 1, GF_HEIGHT);
    int bottom = clamp((int64_t)text->y + text->ink_bottom + 1, GF_HEIGHT);
    unsigned colours = 0;
    for(int y = top; y < bottom; y++)
        for(int x = left; x < right; x++)
            colours |= (unsigned)(tables->owners[y * GF_WIDTH + x] != text->site) << is_ink(x, y);
    return colours;
}

static void judge_text(int32_t index, int32_t language) {
    GfText* text = &tables->texts[index];
    if(text->key != GF_NONE && text->language != language)
        add_text_fault(GF_FAULT_LANGUAGE, index, text->language);
    if(text->kind >= GF_KIND_NOTED) return;
    text->ink = 0;
    unsigned near = colours_near(text);
    for(int32_t i = tables->text_ink[index].first_ink; i < tables->text_ink[index].end_ink; i++) {
        int x = tables->ink[i].x, y = tables->ink[i].y;
        int32_t owner = tables->owners[y * GF_WIDTH + x];
        if(owner == text->site) {
            text->ink++;
            if(near >> is_ink(x, y) & 1) judge_neighbours(index, x, y);
        } else if(tables->links[owner].layer <= tables->links[text->site].layer) {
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
    tables->texts[index] = (GfText){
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
    if(overflows(&tables->texts[index], 0)) add_text_fault(GF_FAULT_OVERFLOW, index, 0);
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
        log_note(&tables->notes[index]);
    for(int32_t index = 0; index < out.text_count; index++)
        judge_text(index, language);
    if(full) tables->faults[out.fault_count++] = (GfFault){.kind = GF_FAULT_FULL, .text = GF_NONE};
    out.sites = tables->sites;
    out.texts = tables->texts;
    out.faults = tables->faults;
    out.chars = tables->chars;
    out.owners = tables->owners;
    out.rows = tables->rows;
    return &out;
}
