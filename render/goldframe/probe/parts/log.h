/* Errors, characters and call sites, as they are added to the log. */

/* One error of a kind for each text, or for each site where there is no text. */
static void add_error(GfError error) {
    for(int32_t i = 0; i < out.error_count; i++) {
        const GfError* old = &tables->errors[i];
        if(old->kind == error.kind && old->text == error.text && old->detail == error.detail &&
           old->chars == error.chars && (error.text != GF_NONE || old->site == error.site))
            return;
    }
    if(out.error_count < MAX_ERRORS - 1)
        tables->errors[out.error_count++] = error;
    else
        full = true;
}

static void add_text_error(int32_t kind, int32_t text, int32_t detail) {
    add_error(
        (GfError){.kind = kind, .text = text, .site = tables->texts[text].site, .detail = detail});
}

/* What the judge added is dropped when drawing goes on, and found again if it lasts. */
static void resume_drawing(void) {
    if(drawing_errors == GF_NONE) return;
    out.error_count = drawing_errors;
    out.text_count = drawing_texts;
    out.char_count = drawing_chars;
    drawing_errors = GF_NONE;
}

static int32_t add_chars(const char* text) {
    int32_t start = out.char_count;
    do {
        if(out.char_count == MAX_CHARS) {
            full = true;
            return GF_NONE;
        }
        tables->chars[out.char_count++] = *text;
    } while(*text++);
    return start;
}

static int32_t add_file(const char* name) {
    if(!name) return GF_NONE;
    for(int32_t i = 0; i < file_count; i++)
        if(tables->files[i].name == name) return tables->files[i].offset;
    if(file_count == MAX_FILES) return add_chars(name);
    tables->files[file_count].name = name;
    return tables->files[file_count++].offset = add_chars(name);
}

static int32_t add_site(int32_t parent, const char* file, int32_t line) {
    if(out.site_count == MAX_SITES) {
        full = true;
        return parent;
    }
    resume_drawing();
    int32_t site = out.site_count++;
    tables->sites[site] = (GfSite){parent, add_file(file), line};
    tables->links[site] = (SiteLinks){file, 0, tables->links[parent].first_child};
    tables->layers[site] = layer;
    tables->links[parent].first_child = site;
    return site;
}

static int32_t find_site(int32_t parent, const char* file, int32_t line) {
    for(int32_t site = tables->links[parent].first_child; site;
        site = tables->links[site].next_sibling)
        if(tables->sites[site].line == line && tables->links[site].file == file &&
           tables->layers[site] == layer)
            return site;
    return add_site(parent, file, line);
}

/* The site that owns what is painted now. A layer may have begun since the call was entered. */
static int32_t painter(void) {
    return tables->layers[current_site] == layer ? current_site : find_site(current_site, NULL, 0);
}

int32_t gf_host_claim(void) {
    return claims++;
}
