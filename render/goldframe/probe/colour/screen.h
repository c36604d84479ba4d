/* The pixels of the screen that is watched. */

static Colour seen_colours[PIXELS]; /* at the last look */
static Colour coming_colours[PIXELS];
static Colour former_colours[PIXELS]; /* before each pixel's last change */

static Colour colour_at(int32_t pixel) {
    return seen_colours[pixel];
}

static bool can_see_screen(void) {
    return is_watching;
}

/* The pixels that have changed enough to be seen. */
static int32_t count_changed_since(Rect place, uint32_t look) {
    Rect seen = part_on_screen(place.x, place.y, place.w, place.h);
    int32_t count = 0;
    for(int y = seen.y; y < seen.y + seen.h; y++)
        for(int32_t i = y * GF_WIDTH + seen.x, end = i + seen.w; i < end; i++)
            count += changed_at[i] > look && !gf_is_alike(seen_colours[i], former_colours[i]);
    return count;
}

static void expect_pixel(int x, int y, Colour colour) {
    if(coming_colours[y * GF_WIDTH + x] == colour) return;
    coming_colours[y * GF_WIDTH + x] = colour;
    if(!contains(dirty, (Rect){x, y, 1, 1})) dirty = joined(dirty, (Rect){x, y, 1, 1});
}

static bool bytes_differ(const uint8_t* one, const uint8_t* other, int32_t count) {
    return __builtin_memcmp(one, other, (size_t)count);
}

/* From the first byte that differs to the last. The loop has no branch, so it takes many at once.
 */
static void read_changed_row(const uint8_t* now, uint8_t* before, int y) {
    enum { STEP = 16 };
    int32_t first = 0, end = BUFFER_STRIDE;
    while(first + STEP <= end && !bytes_differ(now + first, before + first, STEP))
        first += STEP;
    while(first + STEP <= end && !bytes_differ(now + end - STEP, before + end - STEP, STEP))
        end -= STEP;
    while(now[first] == before[first])
        first++;
    while(now[end - 1] == before[end - 1])
        end--;
    __builtin_memcpy(before + first, now + first, (size_t)(end - first));
    int left = 8 * first / DEPTH, right = least((8 * end - 1) / DEPTH, BUFFER_WIDTH - 1);
    for(int x = left; x <= right; x++) {
        Rect seen = as_seen(x, y);
        coming_colours[seen.y * GF_WIDTH + seen.x] = read_pixel(seen_bytes, x, y);
    }
    if(left <= right) dirty = joined(joined(dirty, as_seen(left, y)), as_seen(right, y));
}

static void read_changed_bytes(void) {
    for(int32_t y = 0, start = 0; y < BUFFER_HEIGHT; y++, start += BUFFER_STRIDE)
        if(bytes_differ(watched + start, seen_bytes + start, BUFFER_STRIDE))
            read_changed_row(watched + start, seen_bytes + start, y);
}

/* Returns whether it has changed since the last look. */
static bool take_pixel(int32_t pixel) {
    if(seen_colours[pixel] == coming_colours[pixel]) return false;
    former_colours[pixel] = seen_colours[pixel];
    seen_colours[pixel] = coming_colours[pixel];
    return true;
}

#ifdef GOLDFRAME_DEVICE
static uint64_t hash_of_screen(void) {
    uint64_t hash = 0;
    for(int32_t i = 0; i < PIXELS; i += 2)
        hash =
            gf_mix(hash, (int64_t)seen_colours[i] << 32 | seen_colours[least(i + 1, PIXELS - 1)]);
    return hash;
}

static bool is_about_to_be_blank(void) {
    for(int32_t i = dirty.y * GF_WIDTH + dirty.x, left = PIXELS; left--; i = (i + 1) % PIXELS)
        if(coming_colours[i] != coming_colours[0]) return false;
    return true;
}
#endif
