/* Reports the texts. */

/* The library goes through a text twice for the hook: to measure its ink, and to report it. */
static lv_area_t ink, window;
static bool is_reporting;

GF_HELPER void take_ink(lv_area_t area) {
    if(is_reporting) gf_text_ink(rect_of(area));
    ink = (lv_area_t){
        LV_MIN(ink.x1, area.x1), LV_MIN(ink.y1, area.y1), LV_MAX(ink.x2, area.x2),
        LV_MAX(ink.y2, area.y2)};
}

/* A font that lacks the glyph has a frame drawn in its place. */
GF_HELPER void trace_placeholder(lv_area_t box) {
    cut_to(&box, &window);
    if(box.x1 > box.x2 || box.y1 > box.y2) return;
    take_ink((lv_area_t){box.x1, box.y1, box.x2, box.y1});
    take_ink((lv_area_t){box.x1, box.y2, box.x2, box.y2});
    take_ink((lv_area_t){box.x1, box.y1, box.x1, box.y2});
    take_ink((lv_area_t){box.x2, box.y1, box.x2, box.y2});
}

/* In 1 bit, the faintest pixel of a dark glyph shows, and only the solid ones of a light glyph. It
 * is no loss if a faint one is cut off. In grey or colour, ink is what a glyph covers more than
 * half. */
GF_HELPER void trace_pixel(int32_t x, int32_t y, uint8_t cover, bool is_dark) {
    bool is_in_view = x >= window.x1 && x <= window.x2 && y >= window.y1 && y <= window.y2;
    bool shows = cover == UINT8_MAX || (is_dark && cover > (is_in_view ? 0 : LV_OPA_50));
    if(gf_display_depth() == 1 ? shows : cover > LV_OPA_50) take_ink((lv_area_t){x, y, x, y});
}

GF_HELPER void trace_glyph(
    Painter* painter, lv_draw_glyph_dsc_t* glyph, lv_draw_fill_dsc_t* fill,
    const lv_area_t* area) {
    (void)painter, (void)fill, (void)area;
    if(!glyph) return;
    if(glyph->format == LV_FONT_GLYPH_FORMAT_NONE) {
        if(LV_USE_FONT_PLACEHOLDER && glyph->bg_coords) trace_placeholder(*glyph->bg_coords);
        return;
    }
    lv_area_t box = *glyph->letter_coords;
    const lv_draw_buf_t* mask = glyph->format < LV_FONT_GLYPH_FORMAT_IMAGE ? mask_of(glyph) : NULL;
    bool is_dark = lv_color_luminance(glyph->color) <= LV_OPA_50;
    if(!mask) take_ink(box);
    for(int32_t y = box.y1; mask && y <= box.y2; y++)
        for(int32_t x = box.x1; x <= box.x2; x++)
            trace_pixel(
                x, y, mask->data[(y - box.y1) * mask->header.stride + x - box.x1], is_dark);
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
    lv_obj_t* object = label->base.obj ? label->base.obj : drawn; /* a layer is drawn late */
    if(!refreshes || (is_drawing_picture && !object))
        gf_screen_doubt("has texts of no widget, as on a canvas, which are not checked", true);
    if(!is_drawing_picture || !object) {
        real(painter, label, place, draw);
        return;
    }
    GfCallers writer = writer_of(object, label->text);
    gf_hook_credit(&writer);
    bool is_apart = is_drawn_apart(object);
    window = is_apart ? room_within(object, NULL) : clip_area_of(painter);

    lv_area_t everywhere = {-LV_COORD_MAX, -LV_COORD_MAX, LV_COORD_MAX, LV_COORD_MAX};
    Painter unclipped = with_clip_area(painter, &everywhere);
    lv_draw_label_dsc_t whole = *label;
    whole.hint = NULL;
    ink = (lv_area_t){LV_COORD_MAX, LV_COORD_MAX, -LV_COORD_MAX, -LV_COORD_MAX};
    is_reporting = false;
    real(&unclipped, &whole, place, trace_glyph);

    GfRect box = rect_of(window);
    GfLetter letter = {
        .x = place->x1,
        .y = place->y1,
        .next_x = place->x2 + 1,
        .next_y = place->y2 + 1,
        .cell = {place->x1, place->y1, 0, 0},
        .window = &box,
        .traits = scrolling_of(object, ink),
    };
    if(is_apart) letter.traits |= GF_ELSEWHERE;
    if(label->decor || is_edited(object)) letter.traits |= GF_STANDS_OUT;
    gf_text_begin(length_of(label) < strlen(label->text) ? NULL : label->text);
    report_letters(label, letter);
    is_reporting = true;
    real(&unclipped, &whole, place, trace_glyph);
    real(painter, label, place, draw);
    gf_text_end();
}
