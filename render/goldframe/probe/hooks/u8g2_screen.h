/* Follows the library's buffer, and the tiles that go to the display without one. */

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
    gf_text_end(); /* while its ink is still there */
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

static const char PARTLY_SENT[] = "shows the whole buffer, though the app sent only a part of it";
static uint8_t* sent; /* the buffer's bytes, as they were sent last */
static bool is_drawing_glyph;

GF_HELPER size_t buffer_size(void) {
    return (size_t)buffer.stride * buffer.rows / (buffer.is_in_pages ? TILE : 1);
}

GF_HELPER void note_sending(const uint8_t* bytes, int tiles) {
    size_t start = (size_t)(bytes - buffer.bytes), size = buffer_size(), count = tiles * TILE;
    sent = realloc(sent, size);
    memcpy(sent + start, bytes, count < size - start ? count : size - start);
    gf_display_doubt(PARTLY_SENT, false);
    gf_display_sent();
}

GF_HELPER void paint_tiles(int column, int row, int count, const uint8_t* bytes) {
    for(int i = 0; i < count * TILE * TILE; i++) {
        GfRect pixel = {column * TILE + i / TILE, row * TILE + i % TILE, 1, 1};
        gf_display_paint(pixel, bytes[i / TILE] >> i % TILE & 1);
    }
}

GF_HOOK_IF_DEFINED(
    uint8_t, u8x8_DrawTile, (u8x8_t * u8x8, uint8_t x, uint8_t y, uint8_t count, uint8_t* bytes)) {
    bool is_of_buffer = (uintptr_t)bytes - (uintptr_t)buffer.bytes < buffer_size();
    if(is_of_buffer) {
        if(use((u8g2_t*)u8x8)) note_sending(bytes, count);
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
    if(!use(u8g2)) return;
    gf_display_doubt(PARTLY_SENT, sent && memcmp(sent, buffer.bytes, buffer_size()));
    gf_display_finished();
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
