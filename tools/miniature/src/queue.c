#include "scheduler.h"

struct FuriMessageQueue {
    uint32_t capacity, size, first, count;
    uint8_t messages[];
};

FuriMessageQueue* furi_message_queue_alloc(uint32_t msg_count, uint32_t msg_size) {
    furi_check(msg_count && msg_size);
    FuriMessageQueue* queue = malloc(sizeof *queue + msg_count * msg_size);
    queue->capacity = msg_count;
    queue->size = msg_size;
    return queue;
}

void furi_message_queue_free(FuriMessageQueue* queue) {
    furi_check(queue);
    free(queue);
}

static uint8_t* place(FuriMessageQueue* queue, uint32_t index) {
    return queue->messages + index % queue->capacity * queue->size;
}

static FuriStatus finish(FuriMessageQueue* queue, bool is_done, uint32_t timeout) {
    if(is_done) scheduler_wake(queue);
    unmask();
    return is_done ? FuriStatusOk : timeout ? FuriStatusErrorTimeout : FuriStatusErrorResource;
}

FuriStatus furi_message_queue_put(FuriMessageQueue* queue, const void* msg, uint32_t timeout) {
    furi_check(queue);
    mask();
    bool has_room = WAIT_UNTIL(queue->count < queue->capacity, queue, timeout);
    if(has_room) memcpy(place(queue, queue->first + queue->count++), msg, queue->size);
    return finish(queue, has_room, timeout);
}

FuriStatus furi_message_queue_get(FuriMessageQueue* queue, void* msg, uint32_t timeout) {
    furi_check(queue);
    mask();
    bool has_any = WAIT_UNTIL(queue->count, queue, timeout);
    if(has_any) memcpy(msg, place(queue, queue->first++), queue->size);
    queue->count -= has_any;
    return finish(queue, has_any, timeout);
}
