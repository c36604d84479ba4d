/* Finds the collisions of a text that reports its pixels. */

static void judge_neighbours(int32_t index, int x, int y) {
    int32_t site = tables->texts[index].site;
    bool colour = is_ink(x, y);
    for(int near_y = y - (y > 0); near_y <= y + (y < GF_HEIGHT - 1); near_y++)
        for(int near_x = x - (x > 0); near_x <= x + (x < GF_WIDTH - 1); near_x++) {
            int32_t owner = tables->owners[near_y * GF_WIDTH + near_x];
            if((owner != site) & (is_ink(near_x, near_y) == colour) &&
               tables->layers[owner] <= tables->layers[site])
                add_error((GfError){GF_ERROR_TOUCHED, index, owner, 0, near_x, near_y, 1, 1, 0});
        }
}

/* Bit 0 is set if another's blank pixel is in or next to the text's rectangle; bit 1, its ink.
 * Most texts have none of their own colour, and their pixels' neighbours need no look. */
static unsigned colours_near(const GfText* text) {
    Rect near = round_ink(text);
    unsigned colours = 0;
    for(int y = near.y; y < near.y + near.h; y++)
        for(int x = near.x; x < near.x + near.w; x++)
            colours |= (unsigned)(tables->owners[y * GF_WIDTH + x] != text->site) << is_ink(x, y);
    return colours;
}

static void judge_dots(int32_t index) {
    GfText* text = &tables->texts[index];
    text->ink = 0;
    unsigned near = index < dimmed_texts ? 0 : colours_near(text);
    for(int32_t i = tables->traces[index].first_dot; i < tables->traces[index].end_dot; i++) {
        int x = tables->dots[i].x, y = tables->dots[i].y;
        int32_t owner = tables->owners[y * GF_WIDTH + x];
        if(owner == text->site) {
            text->ink++;
            if(near >> is_ink(x, y) & 1) judge_neighbours(index, x, y);
        } else if(tables->layers[owner] <= tables->layers[text->site]) {
            add_error((GfError){GF_ERROR_OVERPAINTED, index, owner, 0, x, y, 1, 1, 0});
        }
    }
}
