/* The app's lines that led to a call, from the return addresses on the stack. */

enum { MAX_CALLERS = 8, MAX_FRAME_BYTES = 1 << 20 };

static const GfLine* lines;
static int32_t line_count;
static const char* file_names;

void gf_host_set_lines(const GfLine* table, int32_t count, const char* names) {
    lines = table;
    line_count = count;
    file_names = names;
}

/* NULL if the call was not made by the library's code. */
static const GfLine* line_of_call(const void* return_address) {
    intptr_t address = (intptr_t)return_address - 1 - (intptr_t)gf_host_claim;
    if(!line_count || address < lines[0].address || address >= lines[line_count - 1].address)
        return NULL;
    const GfLine* first = lines;
    for(int32_t count = line_count; count > 1; count -= count / 2)
        if(first[count / 2].address <= address) first += count / 2;
    return first;
}

static bool is_called_by_app(const void* return_address) {
    const GfLine* line = line_of_call(return_address);
    return line && line->rank < GF_RANK_LIBRARY;
}

/* With frame pointers, each frame begins so, on x86-64 and on AArch64. */
typedef struct StackFrame {
    const struct StackFrame* caller;
    const void* return_address;
} StackFrame;

/* NULL at the scene's own call, since only the library is sure to have frame pointers. */
static const StackFrame* caller_of(const StackFrame* frame) {
    uintptr_t distance = (uintptr_t)frame->caller - (uintptr_t)frame;
    bool is_sound = distance && distance < MAX_FRAME_BYTES && !(distance % sizeof(void*));
    return is_sound && line_of_call(frame->return_address) ? frame->caller : NULL;
}

/* The lines of the best rank that the stack has, innermost first. Of the graphics library's, only
 * the outermost is worth naming. */
static GfCallers callers_from(const StackFrame* frame) {
    GfCallers callers = {0};
    int32_t best = GF_RANK_LIBRARY;
    for(; frame; frame = caller_of(frame)) {
        const GfLine* line = line_of_call(frame->return_address);
        if(!line || line->rank > best) continue;
        if(line->rank < best || best == GF_RANK_LIBRARY) callers.count = 0;
        best = line->rank;
        if(callers.count < MAX_CALLERS) callers.rows[callers.count++] = (int32_t)(line - lines);
    }
    return callers;
}

/* Returns how many sites it entered, for gf_probe_leave(). */
static int enter_callers(const GfCallers* callers) {
    int entered = 0;
    for(int32_t i = 0; i < callers->count; i++) {
        const GfLine* line = &lines[callers->rows[i]];
        entered += gf_probe_enter(file_names + line->file, line->line);
    }
    return entered;
}

static int32_t site_of(const GfCallers* callers) {
    int entered = enter_callers(callers);
    int32_t site = painter();
    gf_probe_leave(&entered);
    return site;
}
