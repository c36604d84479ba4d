/* Judges the finished frame. */

static void judge_text(int32_t index, int32_t language) {
    GfText* text = &tables->texts[index];
    if(text->key != GF_NONE && text->language != language)
        add_text_error(GF_ERROR_LANGUAGE, index, text->language);
    if(!gf_is_noted(text)) judge_dots(index);
}

#if !GF_WATCH
static void log_notes(void) {
    for(int32_t index = 0; index < note_count; index++)
        log_note(&tables->notes[index]);
}
#endif

static const GfLog* judge(const uint8_t* framebuffer, int32_t language) {
#if GF_READY_HOOKS
    finish_panel();
#endif
#if GF_WATCH
    look_at_finished_frame();
    if(!framebuffer) read_screen();
#endif
#if GF_READY_HOOKS
    judge_panel();
#endif
    resume_drawing();
    abandon_open_text();
    drawing_errors = out.error_count;
    drawing_texts = out.text_count;
    drawing_chars = out.char_count;
    out.sheer_fill = 0;
    if(framebuffer && (note_count || !only_measuring)) read_frame(framebuffer);
#if GF_CONTROLLER
    judge_controller();
#endif
#if GF_READY_HOOKS || GF_CONTROLLER
    log_remarks();
#endif
    log_notes();
    judge_lookups();
    if(!only_measuring) {
        for(int32_t index = 0; index < out.text_count; index++)
            judge_text(index, language);
        if(framebuffer) find_grey(framebuffer);
        look_for_ghosts();
        list_loose_keys(language);
    }
    if(full) tables->errors[out.error_count++] = (GfError){.kind = GF_ERROR_FULL, .text = GF_NONE};
    out.sites = tables->sites;
    out.texts = tables->texts;
    out.errors = tables->errors;
    out.chars = tables->chars;
    out.rows = tables->rows;
    out.trace = &trace;
    out.format = FORMAT;
    trace.texts = tables->traces;
    trace.dots = tables->dots;
    trace.owners = tables->owners;
    trace.strokes = tables->strokes;
    trace.layers = tables->layers;
    return &out;
}

/* The scene may go on to another page, whose fills are numbered from 1 again. */
const GfLog* gf_host_judge(const uint8_t* framebuffer, int32_t language) {
    judge(framebuffer, language);
    fill_count = sheer_count = ghost_count = ghost_dots = 0;
    has_unjudged_text = false;
    return &out;
}

/* In fixed_libc.c, which a browser has not. */
__attribute__((weak)) void gf_fixed_save(int32_t slot);
__attribute__((weak)) void gf_fixed_restore(int32_t slot);
enum { BEFORE_FRAME, AFTER_FRAME };

/* Each drawing of a frame reads the same clock, and leaves it as the frame itself did. */
const GfLog*
gf_host_render(const GfRenderer* renderer, const GfSwap* list, int32_t count, int32_t judged) {
    uint8_t *framebuffer = renderer->framebuffer, unpainted = (uint8_t)renderer->unpainted;
    gf_host_set_swaps(list, count, judged);
    if(judged) sheer_count = 0;
    if(gf_fixed_save) gf_fixed_save(list ? AFTER_FRAME : BEFORE_FRAME);
    do {
        if(gf_fixed_restore) gf_fixed_restore(BEFORE_FRAME);
        for(int32_t i = 0, bytes = renderer->bytes; i < bytes; i++)
            framebuffer[i] = unpainted;
#if GF_WATCH
        watch(framebuffer);
#endif
        gf_host_begin();
        renderer->render(renderer->state, framebuffer);
        if(judge(framebuffer, renderer->language)->sheer_fill) gf_host_see_through(out.sheer_fill);
    } while(out.sheer_fill);
    if(gf_fixed_restore && list) gf_fixed_restore(AFTER_FRAME);
    gf_host_set_swaps(NULL, 0, true);
    return &out;
}
