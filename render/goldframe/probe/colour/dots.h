/* Finds the collisions of a text that reports its pixels, and whether it can be seen. Only the
 * finished frame is known, so its background is taken from the pixels beside its ink. */

static Rect ink_of(const GfText* text) {
    Rect near = round_ink(text);
    return text->ink_left < text->ink_right ? near : (Rect){0, 0, 0, 0};
}

static int32_t owner_of(GfDot dot) {
    return tables->owners[dot.y * GF_WIDTH + dot.x];
}

static bool is_glyph_ink(int x, int y) {
    return tables->sites[tables->owners[y * GF_WIDTH + x]].line == GF_NONE;
}

/* The least of four ways, so that a frame or an underline does not pass for its background. */
static int32_t contrast_at(int x, int y, Rect near) {
    static const int8_t WAYS[4][2] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    int32_t contrast = 0xFF;
    for(int way = 0; way < 4; way++) {
        Rect at = {x, y, 1, 1};
        while(contains(near, at) && is_glyph_ink(at.x, at.y))
            at.x += WAYS[way][0], at.y += WAYS[way][1];
        if(contains(near, at))
            contrast =
                least(contrast, gf_distance(colour_in_frame(x, y), colour_in_frame(at.x, at.y)));
    }
    return contrast;
}

/* Returns the greatest contrast of its pixels. It counts them, and notes the colour of that one.
 */
static int32_t find_colour(int32_t index) {
    GfText* text = &tables->texts[index];
    GfTextTrace* own = &tables->traces[index];
    int32_t best = GF_NONE;
    text->ink = 0;
    for(const GfDot* dot = tables->dots + own->first_dot; dot < tables->dots + own->end_dot;
        dot++) {
        if(owner_of(*dot) != text->site) continue;
        text->ink++;
        int32_t contrast = contrast_at(dot->x, dot->y, ink_of(text));
        if(contrast > best) best = contrast, own->colour = colour_in_frame(dot->x, dot->y);
    }
    return best;
}

/* The same words in nearly the same place: a shadow, an outline, bold letters, or an eraser. */
static bool are_twins(int32_t one, int32_t other) {
    Rect a = ink_of(&tables->texts[one]), b = ink_of(&tables->texts[other]);
    return one != other && tables->traces[one].hash == tables->traces[other].hash &&
           __builtin_abs(a.x - b.x) <= SLACK && __builtin_abs(a.y - b.y) <= SLACK;
}

static bool has_later_twin(int32_t index) {
    for(int32_t other = index + 1; other < out.text_count; other++)
        if(are_twins(index, other)) return true;
    return false;
}

static bool lies_right_on(int32_t index, int32_t other) {
    const GfTextTrace* own = &tables->traces[index];
    for(int32_t i = own->first_dot; i < own->end_dot; i++)
        if(tables->dots[i].under == tables->traces[other].stroke) return true;
    return false;
}

/* Erasing anti-aliased ink by drawing it again leaves up to a quarter of its contrast. */
static bool may_have_erased(int32_t index, int32_t contrast) {
    for(int32_t other = 0; other < index && contrast <= 0xFF / 4 + FAINT; other++)
        if(are_twins(index, other) && lies_right_on(index, other)) return true;
    return false;
}

static Rect box_of(const GfText* text) {
    return within_reach(text->x, text->y, text->w, text->h);
}

/* A text that was drawn right on itself may have erased itself, or been unseen both times. */
static int32_t kind_of_unseen_dots(int32_t index) {
    const GfText* text = &tables->texts[index];
    bool is_a_mark = text->chars != GF_NONE && is_mark(tables->chars + text->chars);
    for(int32_t other = 0; other < out.text_count; other++) {
        const GfText* second = &tables->texts[other];
        if(other == index || gf_is_noted(second)) continue;
        if(other > index && covers(ink_of(text), ink_of(second)) &&
           is_in_line(box_of(second), box_of(text)))
            return 0;
        bool is_same = tables->traces[other].hash == tables->traces[index].hash;
        if(is_same && is_a_mark && find_colour(other) > FAINT) return 0;
    }
    return may_have_erased(index, 0) ? GF_DOUBT_BLANK : GF_ERROR_INVISIBLE;
}

static int32_t find_lost_dots(int32_t index) {
    const GfText* text = &tables->texts[index];
    const GfTextTrace* own = &tables->traces[index];
    for(const GfDot* dot = tables->dots + own->first_dot; dot < tables->dots + own->end_dot;
        dot++) {
        if(owner_of(*dot) != text->site) continue;
        if(contrast_at(dot->x, dot->y, ink_of(text)) > FAINT)
            columns[dot->x] |= SEEN;
        else if(gf_is_alike(colour_in_frame(dot->x, dot->y), own->colour))
            columns[dot->x] |= LOST;
    }
    return find_lost_columns(ink_of(text));
}

/* The faint edges of anti-aliased texts may touch. */
static bool is_solid_in_other_text(int32_t index, int x, int y, int32_t contrast) {
    for(int32_t other = 0; other < out.text_count; other++)
        if(tables->texts[other].site == tables->owners[y * GF_WIDTH + x])
            return !are_twins(index, other) &&
                   2 * contrast_at(x, y, ink_of(&tables->texts[other])) >= contrast;
    return false;
}

static void judge_neighbours(int32_t index, GfDot dot, const Ground* ground, int32_t contrast) {
    int32_t site = tables->texts[index].site;
    Rect near = part_on_screen(dot.x - 1, dot.y - 1, 3, 3);
    for(int y = near.y; y < near.y + near.h; y++)
        for(int x = near.x; x < near.x + near.w; x++) {
            int32_t owner = tables->owners[y * GF_WIDTH + x];
            if(owner == site || owner == ground->site) continue;
            if(tables->layers[owner] > tables->layers[site]) continue;
            if(2 * gf_distance(colour_in_frame(dot.x, dot.y), ground->text_colour) > contrast)
                return;
            if(is_glyph_ink(x, y) ? is_solid_in_other_text(index, x, y, contrast)
                                  : is_in_the_way(ground, x, y))
                add_error((GfError){GF_ERROR_TOUCHED, index, owner, 0, x, y, 1, 1, 0});
        }
}

static void judge_dots(int32_t index) {
    const GfText* text = &tables->texts[index];
    const GfTextTrace* own = &tables->traces[index];
    int32_t contrast = find_colour(index);
    if(has_later_twin(index)) return;
    if(text->ink && (contrast <= FAINT || may_have_erased(index, contrast))) {
        int32_t kind = kind_of_unseen_dots(index);
        if(kind) add_text_error(kind, index, 0);
        return;
    }
    Rect near = ink_of(text), ink = {near.x + 1, near.y + 1, near.w - 2, near.h - 2};
    int32_t lost = find_lost_dots(index);
    if(lost != GF_NONE)
        add_error((GfError){GF_ERROR_INVISIBLE, index, text->site, 1, lost, ink.y, 1, 1, 0});
    Ground ground = find_ground(ink, own->colour, colour_of_frame, tables->strokes);
    for(const GfDot* dot = tables->dots + own->first_dot; dot < tables->dots + own->end_dot;
        dot++) {
        int32_t owner = owner_of(*dot);
        if(owner == text->site && lost == GF_NONE)
            judge_neighbours(index, *dot, &ground, contrast);
        else if(owner != text->site && tables->layers[owner] <= tables->layers[text->site])
            add_error((GfError){GF_ERROR_OVERPAINTED, index, owner, 0, dot->x, dot->y, 1, 1, 0});
    }
}
