/* Which of the app's lines made each object, and set each text. They have long returned when the
 * library draws. */

enum { MADE = 0, ANY_TEXT = 1 };

/* A key is an object, or the memory of a formatted text. */
typedef struct {
    const void* key;
    uint32_t text; /* one of the above, or the hash of one of several texts, such as a cell's */
    uint32_t serial;
    GfCallers callers;
} Deed;

static Deed* deeds;
static uint32_t deed_count, serial;

GF_HELPER Deed* find(const void* key, uint32_t text) {
    for(uint32_t i = 0; i < deed_count; i++)
        if(deeds[i].key == key && deeds[i].text == text) return &deeds[i];
    return NULL;
}

/* What the library does by itself, as when it lays a label out again, is not the app's deed. */
GF_HELPER void remember(const void* key, uint32_t text) {
    GfCallers callers = gf_hook_callers();
    Deed* deed = find(key, text);
    if(!callers.count && text != MADE) return;
    if(!deed && !(deed_count & (deed_count - 1)))
        deeds = realloc(deeds, (2 * deed_count + 1) * sizeof *deeds);
    *(deed ? deed : &deeds[deed_count++]) = (Deed){key, text, ++serial, callers};
}

GF_HELPER uint32_t hash_of(const char* text) {
    uint32_t hash = 0;
    while(text && *text)
        hash = hash * 31 + (uint8_t)*text++;
    return hash | 2;
}

GF_HELPER const Deed* later(const Deed* one, const Deed* other) {
    return !one || (other && other->serial > one->serial) ? other : one;
}

GF_HELPER GfCallers maker_of(const lv_obj_t* object) {
    const Deed* deed = find(object, MADE);
    return deed ? deed->callers : (GfCallers){0};
}

/* Memory is used again, so only what came after the object was made counts. */
GF_HELPER GfCallers writer_of(const lv_obj_t* object, const char* text) {
    const Deed* deed = later(find(object, MADE), find(object, ANY_TEXT));
    deed = later(later(deed, find(object, hash_of(text))), find(text, ANY_TEXT));
    return deed ? deed->callers : (GfCallers){0};
}

GF_HOOK_IF_DEFINED(void, lv_obj_class_init_obj, (lv_obj_t * object)) {
    remember(object, MADE);
    GF_REAL(lv_obj_class_init_obj)(object);
}

/* A hook cannot pass on the arguments of lv_label_set_text_fmt(), which calls this. */
GF_HOOK_IF_DEFINED(char*, lv_text_set_text_vfmt, (const char* format, va_list values)) {
    char* text = GF_REAL(lv_text_set_text_vfmt)(format, values);
    remember(text, ANY_TEXT);
    return text;
}

#define SETS_TEXT(name, parameters, arguments, which) \
    GF_HOOK_IF_DEFINED(void, name, parameters) {      \
        if(text) remember(object, which);             \
        GF_REAL(name) arguments;                      \
    }
#define SETS_ITS_TEXT(name) \
    SETS_TEXT(name, (lv_obj_t * object, const void* text), (object, text), ANY_TEXT)
SETS_ITS_TEXT(lv_label_set_text)
SETS_ITS_TEXT(lv_label_set_text_static)
SETS_ITS_TEXT(lv_label_set_translation_tag)
SETS_ITS_TEXT(lv_checkbox_set_text)
SETS_ITS_TEXT(lv_checkbox_set_text_static)
SETS_ITS_TEXT(lv_dropdown_set_text)
SETS_ITS_TEXT(lv_dropdown_set_options)
SETS_ITS_TEXT(lv_dropdown_set_options_static)
SETS_ITS_TEXT(lv_buttonmatrix_set_map)
SETS_ITS_TEXT(lv_scale_set_text_src)
SETS_ITS_TEXT(lv_textarea_set_placeholder_text)
/* clang-format off */
SETS_TEXT(lv_label_ins_text, (lv_obj_t* object, uint32_t at, const char* text), (object, at, text),
          ANY_TEXT)
SETS_TEXT(lv_roller_set_options, (lv_obj_t* object, const char* text, int mode),
          (object, text, mode), ANY_TEXT)
SETS_TEXT(lv_table_set_cell_value,
          (lv_obj_t* object, uint32_t row, uint32_t column, const char* text),
          (object, row, column, text), hash_of(text))
/* clang-format on */
