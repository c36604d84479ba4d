/* What an object may cover, the room that it has, and whether it is meant to scroll. */

static lv_obj_t* drawn; /* the innermost that is being drawn */

GF_HELPER bool is_a(const lv_obj_t* object, const char* word) {
    for(const lv_obj_class_t* class = object ? object->class_p : NULL; class;
        class = class->base_class)
        if(class->name && strstr(class->name, word)) return true;
    return false;
}

GF_HELPER bool is_popup(lv_obj_t* object) {
    lv_obj_t* parent = lv_obj_get_parent(object);
    bool is_above = parent && (parent == lv_layer_top() || parent == lv_layer_sys());
    return is_above || lv_obj_has_flag(object, LV_OBJ_FLAG_FLOATING) || is_a(object, "msgbox") ||
           is_a(object, "dropdown-list") || is_a(object, "keyboard") || !parent;
}

GF_HELPER bool is_edited(lv_obj_t* object) {
    return is_a(object, "textarea") || is_a(lv_obj_get_parent(object), "textarea");
}

GF_HOOK_IF_DEFINED(void, lv_obj_redraw, (lv_layer_t * layer, lv_obj_t* object)) {
    lv_obj_t* outer = drawn;
    if(is_drawing_picture) {
        GfCallers maker = maker_of(object);
        gf_hook_credit(&maker);
        if(is_popup(object)) GF_LAYER();
    }
    drawn = object;
    GF_REAL(lv_obj_redraw)(layer, object);
    drawn = outer;
    if(is_drawing_picture && is_edited(object)) GF_LAYER(); /* for the cursor */
}

GF_HELPER GfRect rect_of(lv_area_t area) {
    return (GfRect){area.x1, area.y1, area.x2 - area.x1 + 1, area.y2 - area.y1 + 1};
}

GF_HELPER void cut_to(lv_area_t* area, const lv_area_t* bounds) {
    *area = (lv_area_t){
        LV_MAX(area->x1, bounds->x1), LV_MAX(area->y1, bounds->y1), LV_MIN(area->x2, bounds->x2),
        LV_MIN(area->y2, bounds->y2)};
}

/* What the object's own size and those of its parents leave it, up to but without `outer`. */
GF_HELPER lv_area_t room_within(lv_obj_t* object, const lv_obj_t* outer) {
    lv_area_t room = object->coords;
    lv_area_increase(&room, lv_obj_get_ext_draw_size(object), lv_obj_get_ext_draw_size(object));
    while(object != outer && (object = lv_obj_get_parent(object)) != outer)
        if(!lv_obj_has_flag(object, LV_OBJ_FLAG_OVERFLOW_VISIBLE)) cut_to(&room, &object->coords);
    return room;
}

GF_HELPER bool is_page(lv_obj_t* view) {
    lv_obj_t *parent = lv_obj_get_parent(view), *above = parent ? lv_obj_get_parent(parent) : NULL;
    return is_a(view, "list") || is_a(view, "menu") || is_a(parent, "win") ||
           is_a(above, "tabview");
}

/* Every object scrolls unless the app forbids it, even a screen whose label is merely too long. So
 * that counts only where something shows that it is meant. */
GF_HELPER int32_t ways_to_scroll(lv_obj_t* view) {
    if(is_a(view, "roller") && !is_a(view, "label")) return GF_SCROLLS_Y;
    if(!lv_obj_has_flag(view, LV_OBJ_FLAG_SCROLLABLE)) return 0;
    lv_dir_t ways = lv_obj_get_scroll_dir(view);
    bool is_editor = is_a(view, "textarea") || is_a(view, "table");
    bool across = is_editor || !(ways & LV_DIR_VER) || lv_obj_get_scroll_x(view) ||
                  lv_obj_get_scroll_snap_x(view);
    bool down = is_editor || !(ways & LV_DIR_HOR) || lv_obj_get_scroll_y(view) ||
                lv_obj_get_scroll_snap_y(view) || is_page(view);
    int32_t traits = across && ways & LV_DIR_HOR ? GF_SCROLLS_X : 0;
    if(!(ways & LV_DIR_VER) || is_a(view, "label")) return traits;
    bool has_rows =
        lv_obj_get_style_layout(view, LV_PART_MAIN) && lv_obj_get_child_count(view) > 1;
    return traits | (down ? GF_SCROLLS_Y : has_rows ? GF_MAY_SCROLL_Y : 0);
}

GF_HELPER bool is_marquee(const lv_obj_t* object) {
    if(!lv_obj_has_class(object, &lv_label_class)) return false;
    lv_label_long_mode_t mode = lv_label_get_long_mode(object);
    return mode == LV_LABEL_LONG_MODE_SCROLL || mode == LV_LABEL_LONG_MODE_SCROLL_CIRCULAR;
}

/* A view that scrolls excuses only its own edges, and not those of a row in it. */
GF_HELPER int32_t scrolling_of(lv_obj_t* object, lv_area_t ink) {
    int32_t traits = 0;
    if(is_marquee(object)) return GF_SCROLLS_X | GF_SCROLLS_Y;
    for(lv_obj_t* view = object; view; view = lv_obj_get_parent(view)) {
        lv_area_t room = view == object ? ink : room_within(object, view);
        int32_t ways = ways_to_scroll(view);
        if(ink.x1 >= room.x1 && ink.x2 <= room.x2) traits |= ways & GF_SCROLLS_X;
        if(ink.y1 >= room.y1 && ink.y2 <= room.y2) traits |= ways & ~GF_SCROLLS_X;
    }
    return traits;
}

/* LVGL then draws it in strips, each with a clip area of its own, and blends them in later. */
GF_HELPER bool is_drawn_apart(lv_obj_t* object) {
    for(lv_obj_t* each = object; each; each = lv_obj_get_parent(each)) {
        bool cuts_corners = each != object && lv_obj_get_style_clip_corner(each, LV_PART_MAIN) &&
                            lv_obj_get_style_radius(each, LV_PART_MAIN);
        if(cuts_corners || lv_obj_get_layer_type(each) != LV_LAYER_TYPE_NONE) return true;
    }
    return false;
}
