/* Sets up a display that the app never did. */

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
