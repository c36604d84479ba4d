// Timers, whose callbacks run one at a time on a thread of their own.
#include "scheduler.h"
#include "services.h"

struct FuriTimer {
    FuriTimer* next;
    FuriTimerCallback callback;
    void* context;
    uint32_t due, period; // which is 0 while it is stopped
    FuriTimerType type;
};

static FuriTimer *timers, *calling;

FuriTimer* furi_timer_alloc(FuriTimerCallback callback, FuriTimerType type, void* context) {
    FuriTimer* timer = malloc(sizeof *timer);
    mask();
    *timer = (FuriTimer){.next = timers, .callback = callback, .context = context, .type = type};
    timers = timer;
    unmask();
    return timer;
}

void furi_timer_free(FuriTimer* timer) {
    mask();
    WAIT_UNTIL(calling != timer, &calling, FuriWaitForever);
    FuriTimer** link = &timers;
    while(*link != timer)
        link = &(*link)->next;
    *link = timer->next;
    unmask();
    free(timer);
}

FuriStatus furi_timer_start(FuriTimer* timer, uint32_t ticks) {
    mask();
    timer->period = ticks;
    timer->due = furi_get_tick() + ticks;
    scheduler_wake(&timers);
    unmask();
    return FuriStatusOk;
}

FuriStatus furi_timer_stop(FuriTimer* timer) {
    return furi_timer_start(timer, 0);
}

static void call(FuriTimer* timer) {
    timer->due += timer->period;
    if(timer->type == FuriTimerTypeOnce) timer->period = 0;
    calling = timer;
    unmask();
    timer->callback(timer->context);
    mask();
    calling = NULL;
    scheduler_wake(&calling);
}

int32_t timer_srv(void* context) {
    UNUSED(context);
    for(mask();;) {
        FuriTimer* first = NULL;
        for(FuriTimer* timer = timers; timer; timer = timer->next)
            if(timer->period && (!first || (int32_t)(timer->due - first->due) < 0)) first = timer;
        uint32_t now = furi_get_tick();
        if(first && (int32_t)(first->due - now) <= 0)
            call(first);
        else
            scheduler_wait(&timers, now, first ? first->due - now : FuriWaitForever);
    }
}
