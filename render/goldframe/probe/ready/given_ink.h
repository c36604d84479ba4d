/* The ink of a text whose hook names its pixels, and what redrawing a part of the screen does to
 * it. */

static Rect marked; /* round the pixels that are MARKED */

static void mark(Rect rect) {
    if(!rect.w || only_measuring) return;
    marked = joined(marked, rect);
    for(int y = rect.y; y < rect.y + rect.h; y++)
        for(int x = rect.x; x < rect.x + rect.w; x++)
            pixels[y * GF_WIDTH + x] |= MARKED;
}

static void drop_marks(void) {
    for(int y = marked.y; y < marked.y + marked.h; y++)
        for(int x = marked.x; x < marked.x + marked.w; x++)
            pixels[y * GF_WIDTH + x] &= (uint8_t)~MARKED;
    marked = (Rect){0, 0, 0, 0};
}

static Census count_marks(uint32_t since) {
    Census census = {0};
    for(int y = marked.y; y < marked.y + marked.h; y++)
        for(int32_t i = y * GF_WIDTH + marked.x, end = i + marked.w; i < end; i++) {
            if(!(pixels[i] & MARKED)) continue;
            census.all[colour_at(i)]++;
            if(changed_at[i] <= since) continue;
            census.changed[colour_at(i)]++;
            const Note* holder = holder_of(i);
            census.erased_a_text |= holder && holder->ink.colour != colour_at(i);
        }
    return census;
}

/* A text in the colour of its background has no ink. If it changed something, it is an eraser. */
static void take_marks(Note* note, uint32_t since) {
    Census census = count_marks(since);
    Ink* ink = &note->ink;
    bool colour = census.all[1] > census.all[0];
    if(has_ink(note) && colour != ink->colour) {
        if(ink->traits & GF_INVERTS) return;
        forget_pixels(note);
    }
    if(is_uniform(grown_on_screen(marked, !census.erased_a_text), colour)) {
        ink->is_cleared = !has_ink(note) && census.changed[colour];
        ink->is_unseen = true;
        return;
    }
    ink->colour = colour;
    for(int y = marked.y; y < marked.y + marked.h; y++)
        for(int32_t x = marked.x, i = y * GF_WIDTH + x; x < marked.x + marked.w; x++, i++)
            if(pixels[i] & MARKED && colour_at(i) == colour) hold_pixel(note, x, y);
    take_over_twins(note);
    ink->has_gaps = !is_uniform(ink->bounds, colour);
}

static Rect nearest_on_screen(Rect rect) {
    int x = clamp(rect.x, GF_WIDTH - 1), y = clamp(rect.y, GF_HEIGHT - 1);
    Rect part = part_on_screen(rect.x, rect.y, rect.w, rect.h);
    return (Rect){x, y, part.w ? part.w : 1, part.h ? part.h : 1};
}

static void give_up_pixels(Note* note, Rect area) {
    Rect before = note->ink.bounds, left = {0, 0, 0, 0};
    for(int y = before.y; y < before.y + before.h; y++)
        for(int32_t x = before.x, i = y * GF_WIDTH + x; x < before.x + before.w; x++, i++) {
            if(!is_own(note, i)) continue;
            if(contains(area, (Rect){x, y, 1, 1}))
                holders[i] = 0;
            else
                left = joined(left, (Rect){x, y, 1, 1});
        }
    note->ink.bounds = left;
}

/* It is no fault to lose ink so. A text that is drawn again gets it back. */
static void forget_texts_in(Rect area) {
    for(Note* note = tables->notes; note < tables->notes + note_count; note++) {
        if(!note->ink.id || note->ink.traits & GF_ELSEWHERE) continue;
        if(!meets(area, has_ink(note) ? note->ink.bounds : nearest_on_screen(note->place)))
            continue;
        give_up_pixels(note, area);
        note->ink.is_cleared |= !has_ink(note);
    }
}
