/* A colour screen is too many bytes to compare round each call of a loop that paints one pixel at
 * a time. Once a few calls have come again and again and changed next to nothing, they are left to
 * run, and the next look credits one of them with all that has changed. */

enum { MAX_LOOP_CALLS = 8, LOOKS_AT_A_CALL = 32, FEW_PIXELS = 4 };

typedef struct {
    const void* return_address;
    int32_t looks;
    bool paints;
} LoopCall;

static struct {
    LoopCall calls[MAX_LOOP_CALLS], *looked_at;
    int32_t count;
    const LoopCall* unseen; /* the one to credit, if any has run since the last look */
    GfCallers callers;
} loop;

static GfCallers credited_from(const StackFrame* frame);

static LoopCall* loop_call_at(const void* return_address) {
    for(LoopCall* call = loop.calls; call < loop.calls + loop.count; call++)
        if(call->return_address == return_address) return call;
    if(loop.count == MAX_LOOP_CALLS) loop.count = 0;
    loop.calls[loop.count] = (LoopCall){return_address, 0, false};
    return &loop.calls[loop.count++];
}

/* As a call begins, and as it ends. A function that only works out a colour gets no credit. */
static bool is_in_pixel_loop(const StackFrame* frame) {
    LoopCall* call = loop_call_at(frame->return_address);
    if(call->looks < LOOKS_AT_A_CALL) {
        call->looks++;
        loop.looked_at = call;
        return false;
    }
    if(!loop.unseen || (call->paints && !loop.unseen->paints)) {
        loop.unseen = call;
        loop.callers = credited_from(frame);
    }
    return true;
}

static void credit_loop(GfCallers* callers) {
    if(loop.unseen) *callers = loop.callers;
}

static void after_look(Rect changed) {
    if(!loop.unseen && changed.w * changed.h > FEW_PIXELS) loop.count = 0;
    if(!loop.unseen && loop.looked_at) loop.looked_at->paints |= changed.w > 0;
    loop.unseen = loop.looked_at = NULL;
}
