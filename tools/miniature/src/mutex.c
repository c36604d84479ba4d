#include "scheduler.h"

struct FuriMutex {
    FuriThread* owner;
    uint32_t depth;
    FuriMutexType type;
};

FuriMutex* furi_mutex_alloc(FuriMutexType type) {
    FuriMutex* mutex = malloc(sizeof *mutex);
    mutex->type = type;
    return mutex;
}

void furi_mutex_free(FuriMutex* mutex) {
    furi_check(mutex && !mutex->owner);
    free(mutex);
}

FuriStatus furi_mutex_acquire(FuriMutex* mutex, uint32_t timeout) {
    furi_check(mutex);
    FuriThread* thread = furi_thread_get_current();
    mask();
    bool is_again = mutex->type == FuriMutexTypeRecursive && mutex->owner == thread;
    bool is_taken = WAIT_UNTIL(is_again || !mutex->owner, mutex, timeout);
    if(is_taken) mutex->owner = thread;
    mutex->depth += is_taken;
    unmask();
    return is_taken ? FuriStatusOk : timeout ? FuriStatusErrorTimeout : FuriStatusErrorResource;
}

FuriStatus furi_mutex_release(FuriMutex* mutex) {
    furi_check(mutex);
    if(mutex->owner != furi_thread_get_current()) return FuriStatusErrorResource;
    mask();
    if(!--mutex->depth) mutex->owner = NULL;
    scheduler_wake(mutex);
    unmask();
    return FuriStatusOk;
}
