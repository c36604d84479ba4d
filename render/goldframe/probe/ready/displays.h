/* Which of the library's displays is the screen, and which way up the user sees it. */

/* Unless the config says how the panel is turned, the app's own rotation does. */
#define CONFIG_TURNS_PANEL (GF_ROTATE || GF_FLIP || GF_HAS_BUFFER || GF_CONTROLLER)

static const Rect WHOLE_SCREEN = {0, 0, GF_WIDTH, GF_HEIGHT};
static GfDisplay in_use, screen; /* the screen's turns and mirror are those of the frame */
static GfDisplay misfit;         /* one that could not be the screen */
static bool has_been_upright;
static GfBuffer followed;
static bool is_outdated; /* the screen may differ from what was last seen of that buffer */

static Rect overlap_of(Rect a, Rect b) {
    int32_t x = -least(-a.x, -b.x), y = -least(-a.y, -b.y);
    int32_t w = least(a.x + a.w, b.x + b.w) - x, h = least(a.y + a.h, b.y + b.h) - y;
    return w > 0 && h > 0 ? (Rect){x, y, w, h} : (Rect){x, y, 0, 0};
}

static Rect rect_of(GfRect rect) {
    return within_reach(rect.x, rect.y, rect.w, rect.h);
}

/* As the app sees it. */
static Rect area_of(const GfDisplay* display) {
    int32_t width = display->width, height = display->height;
    return display->turns % 2 ? (Rect){0, 0, height, width} : (Rect){0, 0, width, height};
}

static Rect mirrored(Rect rect, Rect area, int32_t mirror) {
    if(mirror == GF_MIRROR_X) rect.x = area.w - rect.x - rect.w;
    if(mirror == GF_MIRROR_Y) rect.y = area.h - rect.y - rect.h;
    return rect;
}

static Rect turned(Rect rect, Rect area, int32_t turns) {
    for(; turns; turns--, area = (Rect){0, 0, area.h, area.w})
        rect = (Rect){area.h - rect.y - rect.h, rect.x, rect.h, rect.w};
    return rect;
}

static Rect panel_to_frame(Rect rect) {
    Rect panel = {0, 0, screen.width, screen.height};
    return mirrored(turned(rect, panel, (4 - screen.turns) % 4), WHOLE_SCREEN, screen.mirror);
}

static bool is_on_screen(void) {
    return screen.id && in_use.id == screen.id;
}

static Rect app_to_frame(Rect rect) {
    if(!is_on_screen()) return rect;
    Rect area = area_of(&in_use);
    return panel_to_frame(turned(mirrored(rect, area, in_use.mirror), area, in_use.turns));
}

static bool can_be_screen(const GfDisplay* display) {
    if(display->is_upright) return display->width == GF_WIDTH && display->height == GF_HEIGHT;
    if(display->width == BUFFER_WIDTH && display->height == BUFFER_HEIGHT) return true;
    return !CONFIG_TURNS_PANEL && display->width == GF_HEIGHT && display->height == GF_WIDTH;
}

static void choose_screen(const GfDisplay* display) {
    screen = *display;
    has_been_upright = display->is_upright || display->width == BUFFER_WIDTH;
    if(display->is_upright) return;
    screen.turns = CONFIG_TURNS_PANEL ? (360 - GF_ROTATE) / 90 % 4 : !has_been_upright;
    screen.mirror = GF_FLIP;
}

/* The frame is turned as the app has its display when it begins a picture. */
static bool would_turn_frame(void) {
    bool is_as_frame = in_use.turns == screen.turns && in_use.mirror == screen.mirror;
    if(CONFIG_TURNS_PANEL || !same(area_of(&in_use), WHOLE_SCREEN)) return false;
    has_been_upright |= is_as_frame;
    return !is_as_frame;
}

GfRect gf_display_wanted(bool is_upright) {
    if(is_upright) return (GfRect){0, 0, GF_WIDTH, GF_HEIGHT};
    return (GfRect){0, 0, BUFFER_WIDTH, BUFFER_HEIGHT};
}

/* A canvas of the right size does not make up for a real display of the wrong one. */
static void judge_size(void) {
    static const char WRONG_SIZE[] = "is drawn on a display of {x}x{y}, but [screen] has {w}x{h}";
    const GfDisplay* wrong = screen.id && !has_been_upright ? &screen : &misfit;
    bool is_right = has_been_upright && !(screen.is_canvas && misfit.id && !misfit.is_canvas);
    set_remark(GF_ERROR_SCREEN, WRONG_SIZE, !is_right && wrong->id, wrong->width, wrong->height);
}

static void fill_screen(Rect rect, Colour colour) {
    rect = overlap_of(rect, WHOLE_SCREEN);
    for(int y = rect.y; y < rect.y + rect.h; y++)
        for(int x = rect.x; x < rect.x + rect.w; x++)
            expect_pixel(x, y, colour);
}

int32_t gf_display_depth(void) {
    return DEPTH;
}
