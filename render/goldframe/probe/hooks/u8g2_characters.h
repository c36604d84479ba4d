/* Follows the decoding of strings. u8g2 keeps 16 bits of each character, and u8x8 keeps 8. */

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
