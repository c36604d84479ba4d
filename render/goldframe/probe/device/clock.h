/* Virtual time: it passes only in a wait, where interrupts come and where a step can end. */

enum { MAX_TIMERS = 16, MAX_KEYS = 64, MAX_POLLS = 256 };
/* What sending a frame takes, for a loop that draws with no delay of its own. */
enum { FRAME_US = 10 * MS };

typedef enum { SLEEPING, POLLING, SPINNING } Wait;

typedef struct {
    void (*handler)(void);
    uint64_t period_us, due_us;
} Timer;

static Timer timers[MAX_TIMERS];
static int32_t timer_count, poll_count;
static uint64_t polls[MAX_POLLS]; /* those of this millisecond */
static int32_t first_poll; /* a handler has its own, after those of the loop that it interrupts */
static uint64_t keys_down, keys_told;
static bool is_in_interrupt, are_interrupts_off;

static struct {
    uint64_t end_us, after_cue_us;
    int32_t cue;
    Wait ended_in;
    bool has_waited; /* other than by spinning */
    bool is_stuck;
} step;

__attribute__((weak)) void gf_key_changed(int key, int is_down);
static void forget_spinning(void);

static void give_cue(int32_t cue) {
    if(step.cue != cue) return;
    step.cue = GF_CUE_NONE;
    step.end_us = now_us + step.after_cue_us;
}

static void run_interrupts(void) {
    if(is_in_interrupt || are_interrupts_off) return;
    is_in_interrupt = true;
    first_poll = poll_count;
    for(int key = 0; gf_key_changed && keys_told != keys_down; key = (key + 1) % MAX_KEYS) {
        if(!((keys_told ^ keys_down) >> key & 1)) continue;
        keys_told ^= (uint64_t)1 << key;
        gf_key_changed(key, keys_told >> key & 1);
        poll_count = first_poll;
    }
    for(Timer* timer = timers; timer < timers + timer_count; timer++) {
        if(!timer->period_us || timer->due_us > now_us) continue;
        timer->due_us += ((now_us - timer->due_us) / timer->period_us + 1) * timer->period_us;
        timer->handler();
        poll_count = first_poll;
    }
    first_poll = 0;
    is_in_interrupt = false;
}

static uint64_t next_interrupt_before(uint64_t limit) {
    for(Timer* timer = timers; timer < timers + timer_count; timer++)
        if(timer->period_us && timer->due_us > now_us && timer->due_us < limit)
            limit = timer->due_us;
    return limit;
}

static void end_as_stuck(void) {
    end_process(SIGALRM, "is stuck in a loop that no key and no timer ends");
}

/* A scene's own calls are on another stack, and would seem to have left the hooks that are open.
 */
static void end_step(Wait wait) {
    static OpenHook kept[MAX_OPEN_HOOKS];
    int32_t count = open_count;
    __builtin_memcpy(kept, open_hooks, (size_t)count * sizeof *kept);
    open_count = 0;
    step.ended_in = wait;
    waited.edits = drawing_edits();
    switch_sides(&firmware_side, &host_side);
    open_count = count;
    __builtin_memcpy(open_hooks, kept, (size_t)count * sizeof *kept);
    if(step.is_stuck) end_as_stuck();
}

/* In a function that a scene calls through app.lib, time passes too, but no step is under way. */
static void wait_until(uint64_t until_us, Wait wait) {
    uint64_t began_us = now_us;
    step.has_waited |= wait != SPINNING && !is_in_interrupt;
    if(wait != SLEEPING) settle_frame(MS, 0);
    while(now_us < until_us) {
        if(wait == SLEEPING) settle_frame(0, until_us - now_us);
        if(shown.count && !shown.is_blank) give_cue(GF_CUE_PICTURE);
        if(is_on_own_stack && now_us >= step.end_us) {
            end_step(wait);
        } else {
            bool is_cut_short = is_on_own_stack && step.end_us < until_us;
            uint64_t next_us = next_interrupt_before(is_cut_short ? step.end_us : until_us);
            if(wait == SLEEPING) settle_frame(next_us - now_us, 0);
            now_us = next_us;
            shown.sent = 0;
        }
        run_interrupts();
    }
    if(now_us / MS != began_us / MS) poll_count = first_poll;
    forget_spinning();
}

static uint64_t millisecond_after(uint64_t time_us) {
    return time_us - time_us % MS + MS;
}

static uint64_t chain_of_calls(void) {
    uint64_t hash = 0;
    for(const StackFrame* frame = __builtin_frame_address(0); frame; frame = caller_of(frame))
        hash = gf_mix(hash, (intptr_t)frame->return_address);
    return hash;
}

/* A firmware that asks the same question again, through the same calls, is waiting. Unlike a count
 * of instructions, that is the same with every compiler, and after most edits. */
static void note_poll(int64_t question) {
    if(is_looking) return;
    uint64_t asked = gf_mix(chain_of_calls(), question);
    int32_t at = first_poll;
    while(at < poll_count && polls[at] != asked)
        at++;
    step.has_waited |= !is_in_interrupt;
    if(at < poll_count || poll_count == MAX_POLLS) {
        wait_until(millisecond_after(now_us + (shown.sent ? FRAME_US - MS : 0)), POLLING);
        poll_count = first_poll;
    }
    if(poll_count < MAX_POLLS) polls[poll_count++] = asked;
}

static void sleep_for(uint64_t span_us) {
    if(span_us)
        wait_until(now_us + span_us, SLEEPING);
    else
        note_poll(GF_NONE);
}

void gf_sleep(uint32_t ms) {
    sleep_for((uint64_t)ms * MS);
}

void gf_sleep_us(uint32_t us) {
    sleep_for(us);
}

void gf_idle(void) {
    wait_until(next_interrupt_before(millisecond_after(now_us)), SLEEPING);
}

uint64_t gf_micros(void) {
    note_poll(GF_NONE);
    return now_us;
}

uint32_t gf_millis(void) {
    return (uint32_t)(gf_micros() / MS);
}

int gf_key_down(int key) {
    note_poll(key);
    if(key < 0 || key >= MAX_KEYS) return 0;
    give_cue(GF_CUE_KEY_READ);
    return keys_down >> key & 1;
}

void gf_timer(void (*handler)(void), uint32_t period_us) {
    int32_t at = 0;
    while(at < timer_count && timers[at].handler != handler)
        at++;
    if(at == MAX_TIMERS) gf_fail("started more than 16 timers");
    timer_count += at == timer_count;
    timers[at] = (Timer){handler, period_us, now_us + period_us};
}

/* For fixed_libc.c, so that the C library's clocks and sleeps keep the device's time. */
int64_t gf_device_nanoseconds(int64_t span, int32_t is_sleep);

int64_t gf_device_nanoseconds(int64_t span, int32_t is_sleep) {
    if(span) sleep_for(is_sleep ? ((uint64_t)span + 999) / 1000 : 0);
    return (int64_t)now_us * 1000;
}
