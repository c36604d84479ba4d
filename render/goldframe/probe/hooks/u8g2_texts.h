/* Reports u8g2's texts. */

enum { TRACER_PEN = (u8g2_uint_t)-1 / 2 };

/* The library has no negative numbers, and lets its coordinates wrap round instead. */
GF_HELPER int32_t signed_place(u8g2_uint_t place, u8g2_uint_t side) {
    int32_t range = (int32_t)(u8g2_uint_t)-1 + 1;
    return place < side + (range - side) / 2 ? place : place - range;
}

/* A glyph's ink, from the pen. In page mode each is needed once for every page. */
typedef struct {
    const uint8_t* font;
    int32_t code, scale, direction, baseline;
    int32_t advance, count;
    bool is_missing;
    GfRect* lines;
} Shape;

static Shape* traced;

GF_HELPER void
trace_line(u8g2_t* u8g2, u8g2_uint_t x, u8g2_uint_t y, u8g2_uint_t length, uint8_t is_down) {
    (void)u8g2;
    traced->lines = realloc(traced->lines, (traced->count + 1) * sizeof *traced->lines);
    traced->lines[traced->count++] =
        (GfRect){x - TRACER_PEN, y - TRACER_PEN, is_down ? 1 : length, is_down ? length : 1};
}

GF_HELPER const Shape* shape_of(u8g2_t* u8g2, uint16_t code, int scale, DrawGlyph draw) {
    enum { KEPT = 509 };
    static const u8g2_cb_t TRACING = {.draw_l90 = trace_line};
    static Shape shapes[KEPT];
    Shape wanted = {.font = u8g2->font, .code = code, .scale = scale};
    wanted.baseline = (int8_t)u8g2->font_calc_vref(u8g2);
#ifdef U8G2_WITH_FONT_ROTATION
    if(scale == 1) wanted.direction = u8g2->font_decode.dir % 4;
#endif
    traced = &shapes[((uintptr_t)u8g2->font + code) % KEPT];
    if(!memcmp(traced, &wanted, offsetof(Shape, advance))) return traced;
    wanted.lines = traced->lines;
    *traced = wanted;
    tracer = *u8g2;
    tracer.cb = &TRACING;
    tracer.user_x0 = tracer.user_y0 = 0;
    tracer.user_x1 = tracer.user_y1 = (u8g2_uint_t)-1;
    tracer.font_decode.is_transparent = 1;
#ifdef U8G2_WITH_CLIP_WINDOW_SUPPORT
    tracer.is_page_clip_window_intersection = 1;
#endif
    traced->is_missing = !u8g2_IsGlyph(&tracer, code);
    traced->advance = scale * u8g2_GetGlyphWidth(&tracer, code);
    draw(&tracer, TRACER_PEN, TRACER_PEN, code);
    return traced;
}

/* The direction is the quarter turns clockwise about the pen. */
GF_HELPER void set_cell(GfLetter* glyph, int direction, int advance, int top, int height) {
    GfRect cell = {0, top, advance, height};
    int32_t step_x = advance, step_y = 0;
    for(; direction; direction--) {
        cell = (GfRect){1 - cell.y - cell.h, cell.x, cell.h, cell.w};
        int32_t across = step_x;
        step_x = -step_y;
        step_y = across;
    }
    glyph->cell = (GfRect){glyph->x + cell.x, glyph->y + cell.y, cell.w, cell.h};
    glyph->next_x = glyph->x + step_x;
    glyph->next_y = glyph->y + step_y;
}

/* Where the last glyph ended. A text that runs past the end of the coordinates goes on from there,
 * though the library begins again at 0. */
static int32_t end_x, end_y;

GF_HELPER void report_glyph(
    u8g2_t* u8g2, u8g2_uint_t x, u8g2_uint_t y, uint16_t code, int scale, DrawGlyph draw) {
    use(u8g2);
    GfLetter glyph = glyph_for(code, UINT16_MAX, false);
    const Shape* shape = shape_of(u8g2, code, scale, draw);
    if(shape->is_missing && (code == '\r' || !code)) return;
    glyph.is_missing |= shape->is_missing;
    bool goes_on = x == (u8g2_uint_t)end_x && y == (u8g2_uint_t)end_y;
    glyph.x = goes_on ? end_x : signed_place(x, u8g2->width);
    glyph.y = goes_on ? end_y : signed_place(y, u8g2->height);
    if(u8g2->draw_color == 2) glyph.traits = GF_INVERTS | GF_STANDS_OUT;
    if(!u8g2->draw_color && !u8g2->font_decode.is_transparent) glyph.traits = GF_STANDS_OUT;
#ifdef U8G2_WITH_CLIP_WINDOW_SUPPORT
    GfRect window = {
        u8g2->clip_x0, u8g2->clip_y0, u8g2->clip_x1 - u8g2->clip_x0,
        u8g2->clip_y1 - u8g2->clip_y0};
    glyph.window = &window;
#endif
    int ascent = u8g2->font_info.ascent_A, height = ascent - u8g2->font_info.descent_g;
    set_cell(
        &glyph, shape->direction, shape->advance, scale * (shape->baseline - ascent),
        scale * height);
    end_x = glyph.next_x;
    end_y = glyph.next_y;
    gf_text_glyph(&glyph);
    for(const GfRect* line = shape->lines; line < shape->lines + shape->count; line++)
        gf_text_ink((GfRect){glyph.x + line->x, glyph.y + line->y, line->w, line->h});
}

#define DRAWS_GLYPH(name, scale)                                                           \
    GF_HOOK_IF_DEFINED(                                                                    \
        u8g2_uint_t, name, (u8g2_t * u8g2, u8g2_uint_t x, u8g2_uint_t y, uint16_t code)) { \
        gf_hook_is_frequent();                                                             \
        report_glyph(u8g2, x, y, code, scale, GF_REAL(name));                              \
        return GF_REAL(name)(u8g2, x, y, code);                                            \
    }
DRAWS_GLYPH(u8g2_DrawGlyph, 1)
DRAWS_GLYPH(u8g2_DrawGlyphX2, 2)

#define DRAWS_STRING(result, name, parameters, arguments) \
    GF_HOOK_IF_DEFINED(result, name, parameters) {        \
        end_x = end_y = 0;                                \
        gf_text_begin(string);                            \
        result width = GF_REAL(name) arguments;           \
        gf_text_end();                                    \
        return width;                                     \
    }
#define AT u8g2_t *u8g2, u8g2_uint_t x, u8g2_uint_t y
/* clang-format off */
DRAWS_STRING(u8g2_uint_t, u8g2_DrawStr, (AT, const char* string), (u8g2, x, y, string))
DRAWS_STRING(u8g2_uint_t, u8g2_DrawStrX2, (AT, const char* string), (u8g2, x, y, string))
DRAWS_STRING(u8g2_uint_t, u8g2_DrawUTF8, (AT, const char* string), (u8g2, x, y, string))
DRAWS_STRING(u8g2_uint_t, u8g2_DrawUTF8X2, (AT, const char* string), (u8g2, x, y, string))
DRAWS_STRING(u8g2_uint_t, u8g2_DrawExtUTF8,
             (AT, uint8_t to_left, const uint16_t* kerning, const char* string),
             (u8g2, x, y, to_left, kerning, string))
DRAWS_STRING(u8g2_uint_t, u8g2_DrawExtendedUTF8,
             (AT, uint8_t to_left, void* kerning, const char* string),
             (u8g2, x, y, to_left, kerning, string))
/* clang-format on */

GF_HOOK_IF_DEFINED(void, u8g2_DrawHB, (AT, const unsigned char* shaped)) {
    gf_text_begin(NULL);
    GF_REAL(u8g2_DrawHB)(u8g2, x, y, shaped);
    gf_text_end();
}
