/* The ready hook for u8g2, and for u8x8, which comes with it. The C++ classes call the C
 * functions, so they need nothing of their own. */
#include "gf_ready.h"

#if __has_include("u8g2.h")
#include "u8g2.h"
#elif __has_include("clib/u8g2.h")
#include "clib/u8g2.h"
#else
#error "c.hooks has u8g2, but no folder in c.include has u8g2.h"
#endif

#include <stdlib.h>

/* An app that uses only u8x8 need not build u8g2's files. */
#pragma weak u8g2_cb_r0
#pragma weak u8g2_cb_r1
#pragma weak u8g2_cb_r2
#pragma weak u8g2_cb_r3
#pragma weak u8g2_cb_mirror
#ifdef U8G2_MIRROR_VERTICAL
#pragma weak u8g2_cb_mirror_vertical
#endif

enum { TILE = 8 };

typedef u8g2_uint_t (*DrawGlyph)(u8g2_t*, u8g2_uint_t, u8g2_uint_t, uint16_t);

/* A display that the app never set up. */

static u8x8_display_info_t wanted_info;
static uint8_t* wanted_buffer;

GF_HELPER uint8_t ignore_message(u8x8_t* u8x8, uint8_t message, uint8_t number, void* pointer) {
    (void)message, (void)number, (void)pointer;
    u8x8->display_info = &wanted_info;
    return 1;
}

GF_HELPER void set_up_u8x8(u8x8_t* u8x8) {
    if(u8x8->display_info) return;
    GfRect panel = gf_display_wanted(false);
    wanted_info.pixel_width = (uint16_t)panel.w;
    wanted_info.pixel_height = (uint16_t)panel.h;
    wanted_info.tile_width = (uint8_t)((panel.w + TILE - 1) / TILE);
    wanted_info.tile_height = (uint8_t)((panel.h + TILE - 1) / TILE);
    u8x8_Setup(u8x8, ignore_message, ignore_message, ignore_message, ignore_message);
}

/* Setting up forgets the font and the like, so every function that sets them comes here first. */
GF_HELPER void set_up(u8g2_t* u8g2) {
    if(u8g2->u8x8.display_info) return;
    set_up_u8x8(&u8g2->u8x8);
    if(!wanted_buffer)
        wanted_buffer = calloc(wanted_info.tile_width * TILE, wanted_info.tile_height);
    u8g2_SetupBuffer(
        u8g2, wanted_buffer, wanted_info.tile_height, u8g2_ll_hvline_vertical_top_lsb, U8G2_R0);
}

#define SETS_UP(name, parameters, arguments)     \
    GF_HOOK_IF_DEFINED(void, name, parameters) { \
        set_up(u8g2);                            \
        GF_REAL(name) arguments;                 \
    }
/* clang-format off */
SETS_UP(u8g2_FirstPage, (u8g2_t* u8g2), (u8g2))
SETS_UP(u8g2_SendBuffer, (u8g2_t* u8g2), (u8g2))
SETS_UP(u8g2_SetFont, (u8g2_t* u8g2, const uint8_t* font), (u8g2, font))
SETS_UP(u8g2_SetFontMode, (u8g2_t* u8g2, uint8_t mode), (u8g2, mode))
SETS_UP(u8g2_SetFontDirection, (u8g2_t* u8g2, uint8_t direction), (u8g2, direction))
SETS_UP(u8g2_SetFontPosTop, (u8g2_t* u8g2), (u8g2))
SETS_UP(u8g2_SetFontPosCenter, (u8g2_t* u8g2), (u8g2))
SETS_UP(u8g2_SetFontPosBottom, (u8g2_t* u8g2), (u8g2))
SETS_UP(u8g2_SetFontRefHeightAll, (u8g2_t* u8g2), (u8g2))
SETS_UP(u8g2_SetFontRefHeightExtendedText, (u8g2_t* u8g2), (u8g2))
SETS_UP(u8g2_SetDrawColor, (u8g2_t* u8g2, uint8_t colour), (u8g2, colour))
SETS_UP(u8g2_SetBitmapMode, (u8g2_t* u8g2, uint8_t mode), (u8g2, mode))
SETS_UP(u8g2_SetDisplayRotation, (u8g2_t* u8g2, const u8g2_cb_t* turn), (u8g2, turn))
SETS_UP(u8g2_SetMaxClipWindow, (u8g2_t* u8g2), (u8g2))
SETS_UP(u8g2_SetClipWindow,
        (u8g2_t* u8g2, u8g2_uint_t x0, u8g2_uint_t y0, u8g2_uint_t x1, u8g2_uint_t y1),
        (u8g2, x0, y0, x1, y1))
/* clang-format on */

GF_HOOK_IF_DEFINED(void, u8g2_DrawPixel, (u8g2_t * u8g2, u8g2_uint_t x, u8g2_uint_t y)) {
    gf_hook_is_frequent();
    set_up(u8g2);
    GF_REAL(u8g2_DrawPixel)(u8g2, x, y);
}

GF_HOOK_IF_DEFINED(
    uint8_t, u8g2_IsIntersection,
    (u8g2_t * u8g2, u8g2_uint_t x0, u8g2_uint_t y0, u8g2_uint_t x1, u8g2_uint_t y1)) {
    gf_hook_is_frequent();
    set_up(u8g2);
    return GF_REAL(u8g2_IsIntersection)(u8g2, x0, y0, x1, y1);
}

/* The screen. */

static u8g2_t tracer; /* a copy of the app's display, which draws a glyph to tell its ink */
static GfBuffer buffer;

/* Each zeroed u8g2_t that a scene makes is the same display. */
GF_HELPER GfDisplay display_of(const u8x8_t* u8x8) {
    const u8x8_display_info_t* info = u8x8->display_info;
    const void* id = info == &wanted_info ? (const void*)info : (const void*)u8x8;
    return (GfDisplay){id, info->pixel_width, info->pixel_height, 0, 0, false, false};
}

GF_HELPER bool use(u8g2_t* u8g2) {
    set_up(u8g2);
    GfDisplay display = display_of(&u8g2->u8x8);
    display.turns = (u8g2->cb == U8G2_R1) + 2 * (u8g2->cb == U8G2_R2) + 3 * (u8g2->cb == U8G2_R3);
    if(u8g2->cb == U8G2_MIRROR) display.mirror = GF_MIRROR_X;
#ifdef U8G2_MIRROR_VERTICAL
    if(u8g2->cb == U8G2_MIRROR_VERTICAL) display.mirror = GF_MIRROR_Y;
#endif
    if(!gf_display_use(&display)) return false;
    buffer.bytes = u8g2->tile_buf_ptr;
    buffer.is_in_pages = u8g2->ll_hvline == u8g2_ll_hvline_vertical_top_lsb;
    buffer.stride = u8g2->u8x8.display_info->tile_width * (buffer.is_in_pages ? TILE : 1);
    buffer.top = u8g2->tile_curr_row * TILE;
    buffer.rows = u8g2->tile_buf_height * TILE;
    gf_display_follow(&buffer);
    return true;
}

GF_HOOK_IF_DEFINED(void, u8g2_ClearBuffer, (u8g2_t * u8g2)) {
    bool is_screen = use(u8g2);
    GF_REAL(u8g2_ClearBuffer)(u8g2);
    if(is_screen) gf_display_cleared();
}

GF_HOOK_IF_DEFINED(void, u8g2_SetBufferCurrTileRow, (u8g2_t * u8g2, uint8_t row)) {
    set_up(u8g2);
    GF_REAL(u8g2_SetBufferCurrTileRow)(u8g2, row);
    use(u8g2);
}

/* Every shape comes down to these lines. */
GF_HOOK_IF_DEFINED(
    void, u8g2_DrawHVLine,
    (u8g2_t * u8g2, u8g2_uint_t x, u8g2_uint_t y, u8g2_uint_t length, uint8_t direction)) {
    gf_hook_is_frequent();
    if(u8g2 != &tracer) use(u8g2);
    GF_REAL(u8g2_DrawHVLine)(u8g2, x, y, length, direction);
}

GF_HELPER bool use_u8x8(u8x8_t* u8x8) {
    set_up_u8x8(u8x8);
    GfDisplay display = display_of(u8x8);
    return gf_display_use(&display);
}

static bool is_drawing_glyph;

GF_HELPER void paint_tiles(int column, int row, int count, const uint8_t* bytes) {
    for(int i = 0; i < count * TILE * TILE; i++) {
        GfRect pixel = {column * TILE + i / TILE, row * TILE + i % TILE, 1, 1};
        gf_display_paint(pixel, bytes[i / TILE] >> i % TILE & 1);
    }
}

GF_HOOK_IF_DEFINED(
    uint8_t, u8x8_DrawTile, (u8x8_t * u8x8, uint8_t x, uint8_t y, uint8_t count, uint8_t* bytes)) {
    size_t size = (size_t)buffer.stride * buffer.rows / (buffer.is_in_pages ? TILE : 1);
    bool is_of_buffer = (uintptr_t)bytes - (uintptr_t)buffer.bytes < size;
    if(is_of_buffer) {
        if(use((u8g2_t*)u8x8)) gf_display_sent();
    } else {
        if(use_u8x8(u8x8)) paint_tiles(x, y, count, bytes);
        for(int i = 0; is_drawing_glyph && i < count * TILE * TILE; i++)
            if((bytes[i / TILE] >> i % TILE & 1) != !!u8x8->is_font_inverse_mode)
                gf_text_ink((GfRect){x * TILE + i / TILE, y * TILE + i % TILE, 1, 1});
    }
    uint8_t result = GF_REAL(u8x8_DrawTile)(u8x8, x, y, count, bytes);
    if(!is_of_buffer && !is_drawing_glyph) gf_display_changed();
    return result;
}

/* It follows the last page, and the sending of a whole buffer. */
GF_HOOK_IF_DEFINED(void, u8x8_RefreshDisplay, (u8x8_t * u8x8)) {
    GF_REAL(u8x8_RefreshDisplay)(u8x8);
    if(buffer.bytes && use_u8x8(u8x8)) gf_display_finished();
}

GF_HOOK_IF_DEFINED(void, u8g2_UpdateDisplay, (u8g2_t * u8g2)) {
    set_up(u8g2);
    GF_REAL(u8g2_UpdateDisplay)(u8g2);
    if(use(u8g2)) gf_display_finished();
}

GF_HOOK_IF_DEFINED(
    void, u8g2_UpdateDisplayArea, (u8g2_t * u8g2, uint8_t x, uint8_t y, uint8_t w, uint8_t h)) {
    set_up(u8g2);
    GF_REAL(u8g2_UpdateDisplayArea)(u8g2, x, y, w, h);
    if(use(u8g2)) gf_display_finished();
}

GF_HOOK_IF_DEFINED(void, u8x8_ClearDisplayWithTile, (u8x8_t * u8x8, const uint8_t* tile)) {
    if(use_u8x8(u8x8))
        for(int row = 0; row < u8x8->display_info->tile_height; row++)
            for(int column = 0; column < u8x8->display_info->tile_width; column++)
                paint_tiles(column, row, 1, tile);
    GF_REAL(u8x8_ClearDisplayWithTile)(u8x8, tile);
}

GF_HOOK_IF_DEFINED(void, u8x8_ClearLine, (u8x8_t * u8x8, uint8_t row)) {
    if(use_u8x8(u8x8))
        gf_display_paint((GfRect){0, row * TILE, u8x8->display_info->pixel_width, TILE}, false);
    GF_REAL(u8x8_ClearLine)(u8x8, row);
}

GF_HOOK_IF_DEFINED(void, u8x8_SetPowerSave, (u8x8_t * u8x8, uint8_t is_on)) {
    set_up_u8x8(u8x8);
    gf_display_doubt("is shown as it was drawn, though the display is in power save", is_on);
    GF_REAL(u8x8_SetPowerSave)(u8x8, is_on);
    gf_display_changed();
}

GF_HOOK_IF_DEFINED(void, u8x8_cad_vsendf, (u8x8_t * u8x8, const char* format, va_list values)) {
    set_up_u8x8(u8x8);
    gf_display_doubt("does not show what the commands of sendF() do to the display", true);
    GF_REAL(u8x8_cad_vsendf)(u8x8, format, values);
    gf_display_changed();
}

/* Characters. The library keeps 16 bits of each, and u8x8 keeps 8. */

static struct {
    int32_t code, partial;
    bool is_byte;
} decoded;

GF_HOOK_IF_DEFINED(uint16_t, u8x8_ascii_next, (u8x8_t * u8x8, uint8_t byte)) {
    gf_hook_is_frequent();
    decoded.code = byte;
    decoded.is_byte = true;
    return GF_REAL(u8x8_ascii_next)(u8x8, byte);
}

GF_HOOK_IF_DEFINED(uint16_t, u8x8_utf8_next, (u8x8_t * u8x8, uint8_t byte)) {
    gf_hook_is_frequent();
    bool is_first = !u8x8->utf8_state;
    uint16_t code = GF_REAL(u8x8_utf8_next)(u8x8, byte);
    int32_t before = is_first ? 0 : decoded.partial << 6 & 0x1F0000;
    decoded.partial = before | u8x8->encoding;
    decoded.code = before | code;
    decoded.is_byte = false;
    return code;
}

/* `kept` is the bits of the character that reach the font. */
GF_HELPER GfLetter glyph_for(int32_t code, int32_t kept, bool is_byte_by_default) {
    bool is_decoded = code && (decoded.code & kept) == code;
    GfLetter glyph = {.code = is_decoded ? decoded.code : code};
    glyph.is_byte = is_decoded ? decoded.is_byte : is_byte_by_default;
    glyph.is_missing = glyph.code != code;
    decoded.code = 0;
    return glyph;
}

/* u8g2's texts. */

enum { TRACER_PEN = (u8g2_uint_t)-1 / 2 };

static int32_t pen_x, pen_y;

/* The library has no negative numbers, and lets its coordinates wrap round instead. */
GF_HELPER int32_t signed_place(u8g2_uint_t place, u8g2_uint_t side) {
    int32_t range = (int32_t)(u8g2_uint_t)-1 + 1;
    return place < side + (range - side) / 2 ? place : place - range;
}

GF_HELPER void
trace_line(u8g2_t* u8g2, u8g2_uint_t x, u8g2_uint_t y, u8g2_uint_t length, uint8_t is_down) {
    (void)u8g2;
    int32_t left = pen_x + x - TRACER_PEN, top = pen_y + y - TRACER_PEN;
    gf_text_ink((GfRect){left, top, is_down ? 1 : length, is_down ? length : 1});
}

GF_HELPER void trace(const u8g2_t* u8g2, DrawGlyph draw, uint16_t code) {
    static const u8g2_cb_t TRACING = {.draw_l90 = trace_line};
    tracer = *u8g2;
    tracer.cb = &TRACING;
    tracer.user_x0 = tracer.user_y0 = 0;
    tracer.user_x1 = tracer.user_y1 = (u8g2_uint_t)-1;
    tracer.font_decode.is_transparent = 1;
#ifdef U8G2_WITH_CLIP_WINDOW_SUPPORT
    tracer.is_page_clip_window_intersection = 1;
#endif
    draw(&tracer, TRACER_PEN, TRACER_PEN, code);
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
    bool has_glyph = u8g2_IsGlyph(u8g2, code);
    if(!has_glyph && (code == '\r' || !code)) return;
    glyph.is_missing |= !has_glyph;
    bool goes_on = x == (u8g2_uint_t)end_x && y == (u8g2_uint_t)end_y;
    glyph.x = pen_x = goes_on ? end_x : signed_place(x, u8g2->width);
    glyph.y = pen_y = goes_on ? end_y : signed_place(y, u8g2->height);
    if(u8g2->draw_color == 2) glyph.traits = GF_INVERTS | GF_STANDS_OUT;
    if(!u8g2->draw_color && !u8g2->font_decode.is_transparent) glyph.traits = GF_STANDS_OUT;
#ifdef U8G2_WITH_CLIP_WINDOW_SUPPORT
    GfRect window = {
        u8g2->clip_x0, u8g2->clip_y0, u8g2->clip_x1 - u8g2->clip_x0,
        u8g2->clip_y1 - u8g2->clip_y0};
    glyph.window = &window;
#endif
    int direction = 0;
#ifdef U8G2_WITH_FONT_ROTATION
    if(scale == 1) direction = u8g2->font_decode.dir % 4;
#endif
    tracer = *u8g2;
    int ascent = u8g2->font_info.ascent_A, descent = u8g2->font_info.descent_g;
    int baseline = (int8_t)u8g2->font_calc_vref(&tracer);
    int advance = u8g2_GetGlyphWidth(&tracer, code);
    set_cell(
        &glyph, direction, scale * advance, scale * (baseline - ascent),
        scale * (ascent - descent));
    end_x = glyph.next_x;
    end_y = glyph.next_y;
    gf_text_glyph(&glyph);
    trace(u8g2, draw, code);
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

/* u8x8's texts. A glyph is whole tiles, which replace what was there. */

typedef void (*DrawTiles)(u8x8_t*, uint8_t, uint8_t, uint8_t);

GF_HELPER void
draw_tiled(u8x8_t* u8x8, uint8_t x, uint8_t y, uint8_t code, int wide, int high, DrawTiles draw) {
    enum { FIRST, LAST, TILES_ACROSS, TILES_DOWN }; /* a font's first bytes */
    const uint8_t* font = u8x8->font;
    use_u8x8(u8x8);
    GfLetter glyph = glyph_for(code, UINT8_MAX, true);
    glyph.is_missing |= code < font[FIRST] || code > font[LAST];
    glyph.x = x * TILE;
    glyph.y = y * TILE;
    set_cell(&glyph, 0, wide * font[TILES_ACROSS] * TILE, 0, high * font[TILES_DOWN] * TILE);
    is_drawing_glyph = code && code != '\r';
    if(is_drawing_glyph) gf_text_glyph(&glyph);
    draw(u8x8, x, y, code);
    is_drawing_glyph = false;
    gf_display_changed();
}

#define DRAWS_TILES(name, wide, high)                                                     \
    GF_HOOK_IF_DEFINED(void, name, (u8x8_t * u8x8, uint8_t x, uint8_t y, uint8_t code)) { \
        draw_tiled(u8x8, x, y, code, wide, high, GF_REAL(name));                          \
    }
DRAWS_TILES(u8x8_DrawGlyph, 1, 1)
DRAWS_TILES(u8x8_Draw1x2Glyph, 1, 2)
DRAWS_TILES(u8x8_Draw2x2Glyph, 2, 2)
