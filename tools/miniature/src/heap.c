// First fit. As on the device, memory comes zeroed, and running out of it is a crash.
#include "scheduler.h"

enum { FREE = 0x46524545, USED = 0x55534544 };

typedef struct {
    uint32_t length; // in Blocks, with this one
    uint32_t state;
} Block;

extern Block heap_start[], heap_end[];
static size_t used_bytes;

static void join_free_blocks(Block* block) {
    while(block + block->length < heap_end && block[block->length].state == FREE)
        block->length += block[block->length].length;
}

void* malloc(size_t size) {
    furi_check(size);
    uint32_t length = 2 + (size - 1) / sizeof(Block);
    Block* block = heap_start;
    mask();
    if(!block->length) *block = (Block){heap_end - heap_start, FREE};
    for(;; block += block->length) {
        if(block == heap_end) furi_crash("out of memory");
        if(block->state == FREE) join_free_blocks(block);
        if(block->state == FREE && block->length >= length) break;
    }
    if(block->length > length) block[length] = (Block){block->length - length, FREE};
    *block = (Block){length, USED};
    used_bytes += length * sizeof(Block);
    unmask();
    return memset(block + 1, 0, size);
}

// The next block's header shows whether this one has been overrun.
void free(void* memory) {
    if(!memory) return;
    Block* block = (Block*)memory - 1;
    mask();
    furi_check(block->state == USED);
    Block* next = block + block->length;
    furi_check(next == heap_end || next->state == USED || next->state == FREE);
    block->state = FREE;
    used_bytes -= block->length * sizeof(Block);
    unmask();
}

size_t memmgr_get_free_heap(void) {
    return (heap_end - heap_start) * sizeof(Block) - used_bytes;
}
