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
