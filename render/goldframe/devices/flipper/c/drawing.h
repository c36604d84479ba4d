/* Records the calls of the canvas, and which pixels each has changed. Only the frame that a scene
 * ends on is judged, so that is left to Python. */

enum { COLOUR_XOR = 2, STROKES_FOR_TEXT = 512, PAGE_BYTES = sizeof(((Drawing*)0)->pages) };
/* The panel's bus runs at 4 MHz, and the thread that commits a frame waits for it. */
enum { SENDING_CYCLES = PAGE_BYTES * 8 * (CYCLES_PER_MS / 4000) };

static const uint8_t* pages_of(Machine* machine) {
    uint32_t address = peek(machine, machine->state.canvas + machine->canvas.pages, 4);
    return in_ram(machine, address, PAGE_BYTES);
}

static uint8_t canvas_byte(Machine* machine, uint32_t offset) {
    return (uint8_t)peek(machine, machine->state.canvas + offset, 1);
}

static void credit_byte(Drawing* drawing, int32_t at, uint8_t changed) {
    uint16_t index = (uint16_t)(drawing->stroke_count - 1);
    const Stroke* stroke = &drawing->strokes[index];
    bool is_cover = !stroke->is_text && stroke->colour != COLOUR_XOR;
    for(; changed; changed &= changed - 1) {
        int32_t y = at / PANEL_WIDTH * 8 + __builtin_ctz(changed);
        int32_t pixel = y * PANEL_WIDTH + at % PANEL_WIDTH;
        drawing->painters[pixel] = index;
        if(is_cover) drawing->covers[pixel] = index;
    }
}

/* Credits the last stroke with what has changed since it began. Returns whether anything has. */
static bool end_stroke(Machine* machine) {
    Drawing* drawing = &machine->state.drawing;
    const uint8_t* pages = pages_of(machine);
    if(!pages || !drawing->stroke_count || !memcmp(pages, drawing->pages, PAGE_BYTES))
        return false;
    for(int32_t start = 0; start < PAGE_BYTES; start += 8) {
        if(!memcmp(pages + start, drawing->pages + start, 8)) continue;
        for(int32_t at = start; at < start + 8; at++)
            credit_byte(drawing, at, pages[at] ^ drawing->pages[at]);
    }
    memcpy(drawing->pages, pages, PAGE_BYTES);
    return true;
}

static void clear_drawing(Machine* machine) {
    Drawing* drawing = &machine->state.drawing;
    uint32_t view_port = drawing->view_port;
    machine->state.canvas = get(machine, UC_ARM_REG_R0) - machine->canvas.u8g2;
    memset(drawing, 0, offsetof(Drawing, glyphs));
    drawing->view_port = view_port;
    drawing->strokes[drawing->stroke_count++] = (Stroke){0};
}

static uint32_t hashed(uint32_t hash, uint32_t value) {
    hash = (hash ^ value) * 2654435761u;
    return hash ^ hash >> 15;
}

static Stroke stroke_of(Machine* machine, bool is_text, bool is_from_app) {
    State* state = &machine->state;
    Stroke stroke = {.api = state->now.api, .view = state->now.view, .is_text = is_text};
    if(stroke.api) machine_sites(&state->now, stroke.sites);
    if(!is_from_app) stroke.caller = get(machine, UC_ARM_REG_LR);
    stroke.call = is_text && stroke.api ? state->call : 0;
    stroke.box = (uint16_t)state->drawing.box_count;
    stroke.colour = canvas_byte(machine, machine->canvas.colour);
    stroke.text = is_text ? hashed(stroke.view, stroke.caller) : 0;
    for(int32_t at = 0; is_text && at < MAX_CALLS; at++)
        stroke.text = hashed(stroke.text, stroke.sites[at]);
    return stroke;
}

/* A loop over dots makes one stroke. Once they run short, they are kept for texts. */
static void begin_stroke(Machine* machine, bool is_text, bool is_from_app) {
    Drawing* drawing = &machine->state.drawing;
    if(!drawing->stroke_count) return;
    Stroke stroke = stroke_of(machine, is_text, is_from_app);
    const Stroke* last = &drawing->strokes[drawing->stroke_count - 1];
    bool is_short = drawing->stroke_count >= MAX_STROKES - STROKES_FOR_TEXT;
    if(!is_text && !last->is_text && (is_short || !memcmp(&stroke, last, sizeof stroke))) return;
    if(!end_stroke(machine) && !last->is_text && drawing->stroke_count > 1)
        drawing->stroke_count--;
    if(drawing->stroke_count == MAX_STROKES)
        drawing->is_full = true;
    else
        drawing->strokes[drawing->stroke_count++] = stroke;
}

static void note_string(Machine* machine) {
    Drawing* drawing = &machine->state.drawing;
    bool is_past_newline = false;
    for(uint32_t at = get(machine, UC_ARM_REG_R3), byte; (byte = peek(machine, at, 1)); at++) {
        if(is_past_newline && byte > ' ' && drawing->stroke_count) {
            drawing->strokes[drawing->stroke_count - 1].has_more_lines = true;
            break;
        }
        is_past_newline |= byte == '\n';
    }
}

/* The library has no negative numbers, and lets its coordinates wrap round instead. */
static int32_t coordinate(Machine* machine, int name) {
    uint32_t value = get(machine, name);
    if(machine->canvas.coordinate_bytes > 1) return (int16_t)value;
    return (uint8_t)value < 192 ? (uint8_t)value : (int8_t)value;
}

static void note_glyph(Machine* machine) {
    Drawing* drawing = &machine->state.drawing;
    if(!drawing->stroke_count) return;
    if(drawing->glyph_count == MAX_GLYPHS) drawing->is_full = true;
    if(drawing->is_full) return;
    Glyph* glyph = memset(&drawing->glyphs[drawing->glyph_count++], 0, sizeof *glyph);
    glyph->font = peek(machine, machine->state.canvas + machine->canvas.font, 4);
    glyph->x = coordinate(machine, UC_ARM_REG_R1);
    glyph->y = coordinate(machine, UC_ARM_REG_R2);
    glyph->code = (uint16_t)get(machine, UC_ARM_REG_R3);
    glyph->stroke = (uint16_t)(drawing->stroke_count - 1);
    glyph->direction = canvas_byte(machine, machine->canvas.direction);
    glyph->orientation = canvas_byte(machine, machine->canvas.orientation);
    Stroke* stroke = &drawing->strokes[glyph->stroke];
    stroke->text = hashed(stroke->text, glyph->code);
}

static void copy_drawing(Drawing* to, const Drawing* from) {
    memcpy(to, from, offsetof(Drawing, glyphs));
    memcpy(to->glyphs, from->glyphs, (size_t)from->glyph_count * sizeof(Glyph));
    memcpy(to->strokes, from->strokes, (size_t)from->stroke_count * sizeof(Stroke));
}

/* One that is drawn several times in a frame is followed by the first of them. */
static void track_text(State* state, uint32_t text, const Glyph* first) {
    Track* track = &state->tracks[text % MAX_TRACKS];
    int32_t pen[] = {first->x, first->y};
    if(track->text != text) *track = (Track){text, {pen[0], pen[1]}, {pen[0], pen[1]}, -1};
    for(int32_t axis = 0; axis < 2 && track->frame != state->frames; axis++) {
        if(pen[axis] < track->least[axis]) track->least[axis] = pen[axis];
        if(pen[axis] > track->most[axis]) track->most[axis] = pen[axis];
    }
    track->frame = state->frames;
}

static void track_texts(State* state) {
    const Drawing* drawing = &state->drawing;
    for(int32_t at = 0; at < drawing->glyph_count; at++) {
        const Glyph* glyph = &drawing->glyphs[at];
        if(!at || glyph->stroke != glyph[-1].stroke)
            track_text(state, drawing->strokes[glyph->stroke].text, glyph);
    }
}

/* An app that draws directly may go on with the same picture, without clearing it. */
static void commit_drawing(Machine* machine) {
    State* state = &machine->state;
    end_stroke(machine);
    state->drawing.orientation = canvas_byte(machine, machine->canvas.orientation);
    track_texts(state);
    copy_drawing(&state->shown, &state->drawing);
    state->drawing.view_port = 0;
    state->frames++;
    state->credit -= SENDING_CYCLES;
}

/* The place on the panel of a pixel of the upright frame. */
static int32_t on_panel(const Drawing* drawing, int32_t pixel) {
    int32_t x = pixel % PANEL_HEIGHT, y = pixel / PANEL_HEIGHT;
    int32_t turned = (PANEL_HEIGHT - 1 - x) * PANEL_WIDTH + y;
    int32_t place = drawing->orientation >= PORTRAIT ? turned : pixel;
    return drawing->orientation % 2 ? PIXELS - 1 - place : place;
}

void drawing_rows(const Drawing* drawing, uint8_t* rows) {
    memset(rows, 0, PIXELS / 8);
    for(int32_t pixel = 0; pixel < PIXELS; pixel++) {
        int32_t place = on_panel(drawing, pixel), y = place / PANEL_WIDTH;
        int32_t ink = drawing->pages[y / 8 * PANEL_WIDTH + place % PANEL_WIDTH] >> y % 8 & 1;
        rows[pixel / 8] |= (uint8_t)(ink << (7 - pixel % 8));
    }
}

void drawing_map(const Drawing* drawing, const uint16_t* panel, uint16_t* upright) {
    for(int32_t pixel = 0; pixel < PIXELS; pixel++)
        upright[pixel] = panel[on_panel(drawing, pixel)];
}
