/* The host's side: switches the device on, moves its keys, and lets it run for a while. */

static int (*firmware_main)(int, char**);
static GfStep outcome;

void gf_fail(const char* what) {
    end_process(SIGABRT, what);
}

void gf_reset(void) {
    gf_fail("reset the device");
}

/* Constructors may ask, before the host can say. */
int gf_language(void) {
    static int32_t language = GF_NONE;
    if(language == GF_NONE) {
        const char* digits = getenv("GOLDFRAME_LANGUAGE");
        for(language = 0; digits && *digits; digits++)
            language = 10 * language + *digits - '0';
    }
    return language;
}

static void run_main(void) {
    /* spinning.h reads a little beyond the frame of main(). */
    char* volatile arguments[2 * QUICK_WORDS] = {"firmware"};
    arrive(&firmware_side, &host_side);
    firmware_main(1, (char**)arguments);
    outcome.has_returned = 1;
    for(;;)
        switch_sides(&firmware_side, &host_side);
}

void gf_device_start(int32_t main, const int32_t* spans, int32_t span_count) {
    firmware_main = (int (*)(int, char**))(uintptr_t)address_in_library(main);
    globals = spans;
    global_count = span_count;
    gf_language();
    forget_spinning();
    make_coroutine(run_main);
}

void gf_device_add_timer(int32_t handler, int32_t period_us) {
    gf_timer((void (*)(void))(uintptr_t)address_in_library(handler), (uint32_t)period_us);
}

void gf_device_set_key(int32_t key, int32_t is_down) {
    keys_down = (keys_down & ~((uint64_t)1 << key)) | (uint64_t)!!is_down << key;
}

/* A key's interrupt is as good as a reading of it. */
const GfStep* gf_device_run(int32_t ms, int32_t cue, int32_t patience_ms) {
    step.cue = cue == GF_CUE_KEY_READ && gf_key_changed ? GF_CUE_NONE : cue;
    step.after_cue_us = (uint64_t)ms * MS;
    step.end_us = now_us + (uint64_t)(step.cue == GF_CUE_NONE ? ms : patience_ms) * MS;
    catch_empty_loops(NULL);
    switch_sides(&host_side, &firmware_side);
    outcome.frames = shown.count;
    outcome.is_drawing = note_serial != shown.last_text;
    outcome.spin = step.ended_in == SPINNING ? (int32_t)spin.place | 1 : 0;
    return &outcome;
}

static bool goes_on_within(int32_t ms, uint64_t screen) {
    enum { SLICE_MS = 10 };
    for(; ms > 0; ms -= SLICE_MS) {
        gf_device_run(SLICE_MS, GF_CUE_NONE, 0);
        look(NULL);
        if(trial.has_new_block || step.has_waited || outcome.has_returned) return true;
        if(hash_of_screen() != screen) return true;
    }
    return false;
}

/* With no interrupts the loop shows which blocks are its own, and any other is a way out. */
int32_t gf_device_can_go_on(int32_t key_count) {
    enum { LEARNING_MS = 30, HELD_MS = 3000, RELEASED_MS = 500, LAST_MS = 60000 };
    step.has_waited = false;
    are_interrupts_off = true;
    gf_device_run(LEARNING_MS, GF_CUE_NONE, 0);
    trial.is_on = true;
    gf_device_run(LEARNING_MS, GF_CUE_NONE, 0);
    are_interrupts_off = trial.has_new_block = false;
    uint64_t screen = hash_of_screen();
    keys_down = 0;
    if(goes_on_within(RELEASED_MS, screen)) return 1;
    if(!timer_count && !gf_key_changed) return 0;
    for(int32_t turn = 0; turn < 2 * key_count; turn++) {
        gf_device_set_key(turn / 2, turn % 2 == 0);
        if(goes_on_within(turn % 2 ? RELEASED_MS : HELD_MS, screen)) return 1;
    }
    return goes_on_within(LAST_MS, screen);
}

void gf_device_report_stuck(void) {
    step.is_stuck = true;
    switch_sides(&host_side, &firmware_side);
}
