/* Is told of every call of the app's, by -finstrument-functions. It looks at the screen round
 * those that the app's own lines make, and round hooks. */

enum { MAX_OPEN_HOOKS = 64, MAX_HOOKS = 256, MAX_RUN_BYTES = 1024 };
/* An app may call a function for each pixel of a large screen. Past this many bytes compared for
 * one frame, only texts are followed. */
#define MOST_EFFORT ((int64_t)1 << 30)

typedef struct {
    const StackFrame* frame;
    int32_t hook, first_serial; /* the texts that it reported have this serial or a later one */
    uint32_t since;
    Rect changed;
    bool is_credited;
    GfCallers credit;
} OpenHook;

extern const char __start_gf_hooks[] __attribute__((weak, visibility("hidden")));
extern const char __stop_gf_hooks[] __attribute__((weak, visibility("hidden")));

static OpenHook open_hooks[MAX_OPEN_HOOKS];
static int32_t open_count, hook_count, hook_addresses[MAX_HOOKS];
static bool reports_text[MAX_HOOKS], is_frequent[MAX_HOOKS], is_looking;
static uint32_t app_calls, finished_calls;
static int64_t effort;

int32_t gf_host_hooks_reached(const int32_t** addresses) {
    *addresses = hook_addresses;
    return hook_count;
}

static int32_t number_of_hook(const void* function) {
    int32_t address = (int32_t)((intptr_t)function - (intptr_t)gf_host_claim), number = 0;
    while(number < hook_count && hook_addresses[number] != address)
        number++;
    if(number == hook_count && hook_count < MAX_HOOKS) hook_addresses[hook_count++] = address;
    return least(number, MAX_HOOKS - 1);
}

static GfCallers credited_from(const StackFrame* frame) {
    for(int32_t i = open_count; i--;)
        if(open_hooks[i].is_credited) return open_hooks[i].credit;
    return callers_from(frame);
}

#if !GF_COLOUR /* a 1-bit screen is quick to compare, even for each pixel */
#define is_in_pixel_loop(frame) ((void)(frame), false)
#define credit_loop(callers) ((void)0)
#define after_look(changed) ((void)0)
#endif

/* What has changed is credited to the call that made this frame, and to its callers. */
static void look(const StackFrame* frame) {
    if(only_measuring || is_looking) return;
    is_looking = true;
    effort += GF_BUFFER_BYTES;
    Rect changed = {0, 0, 0, 0};
    if(screen_has_changed()) {
        before_taking_changes();
        GfCallers callers = credited_from(frame);
        credit_loop(&callers);
        changed = take_changes(site_of(&callers));
        note_cleared_texts(changed);
        for(OpenHook* hook = open_hooks; hook < open_hooks + open_count; hook++)
            hook->changed = joined(hook->changed, changed);
    }
    after_look(changed);
    is_looking = false;
}

#if GF_COLOUR
static const StackFrame*
    text_frame; /* of the function that has last used GF_TEXT, while it runs */

/* What a text paints is told from what comes before and after it, even if the library calls it. */
static void look_round_text(const void* own_frame) {
    text_frame = ((const StackFrame*)own_frame)->caller;
    look(caller_of(text_frame));
}

static void look_if_text_ends(const StackFrame* frame) {
    if(frame != text_frame) return;
    text_frame = NULL;
    look(frame);
}
#else
#define look_if_text_ends(frame) ((void)0)
#endif

/* From inside a hook. */
__attribute__((unused, noinline)) static void look_now(void) {
    if(!is_looking) look(__builtin_frame_address(0));
}

static bool is_worth_a_look(int32_t hook, bool is_app_call, const StackFrame* frame) {
    if(hook != GF_NONE && (reports_text[hook] || (is_frequent[hook] && !is_app_call)))
        return reports_text[hook];
    return !is_in_pixel_loop(frame) && effort < MOST_EFFORT;
}

static void look_at_finished_frame(void) {
    look(NULL);
    effort = 0;
}

/* longjmp() and exceptions leave hooks without a word. */
static void forget_hooks_below(const StackFrame* frame) {
    while(open_count && open_hooks[open_count - 1].frame < frame)
        open_count--;
}

static void take_ink_of_texts(const OpenHook* hook) {
    int32_t count = note_serial - hook->first_serial + 1;
    for(Note* note = tables->notes; count && note < tables->notes + note_count; note++) {
        if(!note->ink.id || note->serial < hook->first_serial || !note->ink.is_due) continue;
        note->ink.is_due = false;
        if(is_watching && !only_measuring)
            take_ink(
                note, note->ink.since ? note->ink.since - 1 : hook->since, hook->changed,
                count == 1);
        look_for_marquee(note);
    }
}

static bool is_hook(const void* function) {
    return (const char*)function >= __start_gf_hooks && (const char*)function < __stop_gf_hooks;
}

void __cyg_profile_func_enter(void* function, void* return_address) {
    bool is_app_call = is_called_by_app(return_address);
    if(is_looking || !(is_app_call || is_hook(function))) return;
    const StackFrame* frame = ((const StackFrame*)__builtin_frame_address(0))->caller;
    int32_t hook = is_hook(function) ? number_of_hook(function) : GF_NONE;
    app_calls += is_app_call;
    forget_hooks_below(frame + 1);
    if(is_worth_a_look(hook, is_app_call, frame)) look(caller_of(frame));
    if(hook != GF_NONE && open_count < MAX_OPEN_HOOKS)
        open_hooks[open_count++] = (OpenHook){
            .frame = frame, .hook = hook, .first_serial = note_serial + 1, .since = looks};
}

/* As when the library draws a glyph through the app's own function for a pixel. */
static bool is_inside_frequent_hook(bool ends_hook) {
    int32_t count = open_count - ends_hook;
    return count && is_frequent[open_hooks[count - 1].hook];
}

void __cyg_profile_func_exit(void* function, void* return_address) {
    const StackFrame* frame = ((const StackFrame*)__builtin_frame_address(0))->caller;
    look_if_text_ends(frame);
    bool is_app_call = is_called_by_app(return_address);
    if(is_looking || !(is_app_call || is_hook(function))) return;
    forget_hooks_below(frame);
    bool ends_hook = open_count && open_hooks[open_count - 1].frame == frame;
    const OpenHook* hook = ends_hook ? &open_hooks[open_count - 1] : NULL;
    if(is_worth_a_look(hook ? hook->hook : GF_NONE, is_app_call, frame)) look(frame);
    if(is_app_call && !is_inside_frequent_hook(ends_hook)) {
        settle_lettering();
        finished_calls++;
    }
    if(!hook) return;
    if(reports_text[hook->hook]) take_ink_of_texts(hook);
    open_count--;
}

void gf_hook_is_frequent(void) {
    if(open_count && !is_looking) is_frequent[open_hooks[open_count - 1].hook] = true;
}

GfCallers gf_hook_callers(void) {
    return callers_from(__builtin_frame_address(0));
}

void gf_hook_credit(const GfCallers* callers) {
    if(!open_count || is_looking) return;
    open_hooks[open_count - 1].is_credited = true;
    open_hooks[open_count - 1].credit = *callers;
}

int gf_hook_enter(void) {
    GfCallers callers = credited_from(__builtin_frame_address(0));
    return enter_callers(&callers);
}
