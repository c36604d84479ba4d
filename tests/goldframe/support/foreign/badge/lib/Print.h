/* What print() of the C++ class comes down to: a call for each glyph, and none for the string. */
static inline void print_at(u8g2_t* u8g2, int x, int y, const char* text, int is_utf8) {
    for(; *text; text++) {
        uint16_t code = (is_utf8 ? u8x8_utf8_next : u8x8_ascii_next)(&u8g2->u8x8, *text);
        if(code < 0xFFFE) x += u8g2_DrawGlyph(u8g2, x, y, code);
    }
}

/* As u8log does, which never returns to the app between its glyphs and the next page. */
static inline void print_on_pages(u8g2_t* u8g2, const char* text) {
    u8g2_FirstPage(u8g2);
    do
        print_at(u8g2, 0, 12, text, 1);
    while(u8g2_NextPage(u8g2));
}
