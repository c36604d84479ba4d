/* Reports the texts. */

/* The library goes through a text twice for the hook: to measure its ink, and to report it. */
static lv_area_t ink;
static bool is_reporting;

GF_HELPER void take_ink(lv_area_t area) {
    if(is_reporting) gf_text_ink(rect_of(area));
    ink = (lv_area_t){
        LV_MIN(ink.x1, area.x1), LV_MIN(ink.y1, area.y1), LV_MAX(ink.x2, area.x2),
        LV_MAX(ink.y2, area.y2)};
}

GF_HELPER void trace_glyph(
    Painter* painter, lv_draw_glyph_dsc_t* glyph, lv_draw_fill_dsc_t* fill,
    const lv_area_t* area) {
    (void)painter, (void)fill, (void)area;
    if(!glyph || glyph->format == LV_FONT_GLYPH_FORMAT_NONE) return;
    lv_area_t box = *glyph->letter_coords;
    const lv_draw_buf_t* mask = glyph->format < LV_FONT_GLYPH_FORMAT_IMAGE ? mask_of(glyph) : NULL;
    if(!mask) take_ink(box);
    for(int32_t y = box.y1; mask && y <= box.y2; y++)
        for(int32_t x = box.x1; x <= box.x2; x++)
            if(mask->data[(y - box.y1) * mask->header.stride + x - box.x1] > LV_OPA_50)
                take_ink((lv_area_t){x, y, x, y});
}

GF_HELPER void report_letters(const lv_draw_label_dsc_t* label, GfLetter letter) {
    for(uint32_t at = 0; at < length_of(label) && label->text[at];) {
        lv_font_glyph_dsc_t glyph;
        letter.code = (int32_t)lv_text_encoded_next(label->text, &at);
        bool is_found = lv_font_get_glyph_dsc(label->font, &glyph, letter.code, 0);
        letter.is_missing = (!is_found || glyph.is_placeholder) && !lv_text_is_marker(letter.code);
        gf_text_glyph(&letter);
    }
}

GF_HOOK_IF_DEFINED(
    void, lv_draw_label_iterate_characters,
    (Painter * painter, const lv_draw_label_dsc_t* label, const lv_area_t* place,
     lv_draw_glyph_cb_t draw)) {
    __typeof__(lv_draw_label_iterate_characters)* real = GF_REAL(lv_draw_label_iterate_characters);
    if(!refreshes)
        gf_screen_doubt("has texts that were drawn on a canvas, which are not checked", true);
    if(!is_drawing_picture || !drawn) {
        real(painter, label, place, draw);
        return;
    }
    GfCallers writer = writer_of(drawn, label->text);
    gf_hook_credit(&writer);

    lv_area_t everywhere = {-LV_COORD_MAX, -LV_COORD_MAX, LV_COORD_MAX, LV_COORD_MAX};
    Painter unclipped = with_clip_area(painter, &everywhere);
    lv_draw_label_dsc_t whole = *label;
    whole.hint = NULL;
    ink = (lv_area_t){LV_COORD_MAX, LV_COORD_MAX, -LV_COORD_MAX, -LV_COORD_MAX};
    is_reporting = false;
    real(&unclipped, &whole, place, trace_glyph);

    GfLetter letter = {.cell = {place->x1, place->y1, 0, 0}, .traits = scrolling_of(drawn, ink)};
    letter.x = place->x1, letter.y = place->y1;
    letter.next_x = place->x2 + 1, letter.next_y = place->y2 + 1;
    bool is_apart = is_drawn_apart(drawn);
    GfRect window = rect_of(is_apart ? room_within(drawn, NULL) : clip_area_of(painter));
    letter.window = &window;
    if(is_apart) letter.traits |= GF_ELSEWHERE;
    if(label->decor || is_a(lv_obj_get_parent(drawn), "textarea")) letter.traits |= GF_STANDS_OUT;
    gf_text_begin(length_of(label) < strlen(label->text) ? NULL : label->text);
    report_letters(label, letter);
    is_reporting = true;
    real(&unclipped, &whole, place, trace_glyph);
    real(painter, label, place, draw);
    gf_text_end();
}
