/* Notes the branches that the app takes, in the build that `goldframe discover` searches on.
 *
 * -fsanitize-coverage=trace-pc has each block of code call here. A branch is two blocks in a row
 * with one frame pointer, so a call between them does not make it another branch. The stack
 * pointer would not do, since it moves while the arguments of a call are worked out. */

enum { BRANCH_BITS = 16, BRANCH_SLOTS = 1 << BRANCH_BITS, DEPTHS = 1 << 12 };

typedef struct {
    uint16_t slots[GF_MAX_BRANCHES];
    int32_t count;
} BranchList;

static struct {
    uint32_t last_block[DEPTHS];
    uint64_t slots[BRANCH_SLOTS];
    bool is_recent[BRANCH_SLOTS];
    BranchList ever, recent, kept;
    int32_t told; /* of `ever` */
} branches;

/* `frame` is that of the probe's function, and begins with the app's frame pointer. */
static inline void note_block(uintptr_t pc, const void* frame) {
    uint32_t block = (uint32_t)(pc - (uintptr_t)gf_host_claim);
    uint32_t* last = &branches.last_block[*(const uintptr_t*)frame / 16 % DEPTHS];
    uint64_t branch = (uint64_t)*last << 32 | block;
    uint16_t slot = (uint16_t)(branch * UINT64_C(0x9E3779B97F4A7C15) >> (64 - BRANCH_BITS));
    *last = block;
    while(branches.slots[slot] && branches.slots[slot] != branch)
        slot++;
    if(branches.is_recent[slot]) return;
    if(!branches.slots[slot]) {
        if(branches.ever.count == GF_MAX_BRANCHES) return;
        branches.slots[slot] = branch;
        branches.ever.slots[branches.ever.count++] = slot;
    }
    branches.is_recent[slot] = true;
    branches.recent.slots[branches.recent.count++] = slot;
}

/* Those since the last call drew the frame that is now finished. */
static void keep_branches(void) {
    for(int32_t i = 0; i < branches.recent.count; i++)
        branches.is_recent[branches.kept.slots[i] = branches.recent.slots[i]] = false;
    branches.kept.count = branches.recent.count;
    branches.recent.count = 0;
}

#ifndef GOLDFRAME_DEVICE /* a firmware has its own, in device/spinning.h */
void __sanitizer_cov_trace_pc(void);

void __sanitizer_cov_trace_pc(void) {
    note_block((uintptr_t)__builtin_return_address(0), __builtin_frame_address(0));
}
#endif

int32_t gf_host_branches(uint8_t* blocks, int32_t first, int32_t length, uint64_t* taken) {
    int32_t count = 0;
#ifndef GOLDFRAME_DEVICE
    keep_branches();
#endif
    for(; branches.told < branches.ever.count; branches.told++) {
        uint32_t to = (uint32_t)branches.slots[branches.ever.slots[branches.told]] - first;
        if(to < (uint32_t)length && blocks[to]) blocks[to] |= GF_BLOCK_REACHED;
    }
    for(int32_t i = 0; i < branches.kept.count; i++) {
        uint64_t branch = branches.slots[branches.kept.slots[i]];
        uint32_t from = (uint32_t)(branch >> 32) - first, to = (uint32_t)branch - first;
        if(to >= (uint32_t)length || !blocks[to]) continue;
        if(from >= (uint32_t)length || !blocks[from]) from = 1;
        taken[count++] = blocks[to] & GF_BLOCK_ENTRY ? to : (uint64_t)from << 32 | to;
    }
    return count;
}
