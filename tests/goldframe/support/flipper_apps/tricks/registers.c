// Threads that never yield, each of which keeps its own patterns in every register.
#include "tricks.h"

#define THREADS 4 // one for each mode of rounding
#define ROUNDS 20000
#define ADDS_A_ROUND (4 + 2 * 64)
#define PAGES 32
#define PAGE_WORDS 256

typedef struct {
    uint32_t core[13]; // r0 to r12
    uint32_t lr, s[32], fpscr, apsr;
    uint32_t third; // of 1, as it has been rounded
} Registers;

// What the loop uses the first of them for. The others only keep their patterns.
enum { ROUNDS_LEFT, SCRATCH, LAST_TO_RUN, OWN_NUMBER, ADDS, TURNS, FLASH_START, STORES };

typedef struct {
    Registers before, after;
    uint32_t first_fpscr;
} Juggler;

// Nothing in the loop sets a flag. Its loads and stores wander over more pages than the emulator
// remembers, and its IT blocks are so many that one lies across the end of a page. The stack
// pointer is not a multiple of 8 meanwhile.
__attribute__((naked, noipa)) static void juggle(__attribute__((unused)) Juggler* juggler) {
    __asm("   push {r0, r1, r4-r11, lr}\n"
          "   vpush {s16-s31}\n"
          "   add r1, r0, #56\n"
          "   vldmia r1!, {s0-s31}\n"
          "   ldmia r1, {r2, r3}\n"
          "   vmsr fpscr, r2\n"
          "   msr APSR_nzcvqg, r3\n"
          "   ldmia r0, {r0-r12, lr}\n"

          "1: ubfx r1, r0, #0, #9\n"
          "   add r1, r6, r1, lsl #10\n"
          "   ite eq\n ldreq r1, [r1]\n ldrne r1, [r1, #4]\n"
          "   b 2f\n"
          "2: add.w r4, r4, #1\n add.w r4, r4, #1\n"
          "   ubfx r1, r0, #4, #5\n"
          "   add r1, r7, r1, lsl #10\n"
          "   ite cs\n strcs r3, [r1]\n strcc r3, [r1]\n"
          "   b 3f\n"
          "3: add.w r4, r4, #1\n add.w r4, r4, #1\n"
          "   .rept 64\n"
          "   itete mi\n addmi.w r4, #1\n addpl.w r4, #1\n addmi.w r4, #1\n addpl.w r4, #1\n"
          "   .endr\n"
          "   ldr r1, [r2]\n"
          "   sub.w r1, r1, r3\n"
          "   cbz r1, 4f\n"
          "   str r3, [r2]\n"
          "   add.w r5, r5, #1\n"
          "4: sub.w r0, r0, #1\n"
          "   cbz r0, 5f\n"
          "   b 1b\n"

          "5: ldr r1, [sp, #64]\n"
          "   add r1, r1, #196\n"
          "   stmia r1, {r0-r12, lr}\n"
          "   add r1, r1, #56\n"
          "   vstmia r1!, {s0-s31}\n"
          "   vmrs r2, fpscr\n"
          "   mrs r3, APSR\n"
          "   vmov s0, #1.0\n vmov s1, #3.0\n vdiv.f32 s0, s0, s1\n vmov r4, s0\n"
          "   stmia r1, {r2-r4}\n"
          "   vpop {s16-s31}\n"
          "   pop {r0, r1, r4-r11, pc}\n");
}

_Static_assert(sizeof(Registers) == 196, "juggle() counts on it");

static int32_t run(void* context) {
    Juggler* juggler = context;
    __asm volatile("vmrs %0, fpscr" : "=r"(juggler->first_fpscr));
    juggle(juggler);
    __asm volatile("" : : : "memory"); // or juggle() would be jumped to
    return 0;
}

static void give_patterns(Registers* registers, uint32_t number, uint32_t* stores) {
    static const uint32_t APSRS[THREADS] = {0x60050000, 0x980A0000, 0xA8030000, 0x500C0000};
    static const uint32_t FPSCRS[THREADS] = {0x90400001, 0x60800090, 0x30C0000E, 0xC000001B};
    static uint32_t last_to_run;
    for(uint32_t at = 0; at < sizeof *registers / 4; at++)
        memcpy(
            (uint32_t*)registers + at, &(uint32_t){(at * THREADS + number + 1) * 0x9E3779B9}, 4);
    registers->core[ROUNDS_LEFT] = ROUNDS;
    registers->core[LAST_TO_RUN] = (uint32_t)&last_to_run;
    registers->core[ADDS] = registers->core[TURNS] = 0;
    registers->core[FLASH_START] = 0x08000000;
    registers->core[STORES] = (uint32_t)(stores + number);
    registers->apsr = APSRS[number];
    registers->fpscr = FPSCRS[number];
    registers->third =
        number == 1 || number == 2 ? 0x3EAAAAAA : 0x3EAAAAAB; // rounded down, or not
}

enum {
    CORE = 1,
    LOW = 2,
    HIGH = 4,
    FPSCR = 8,
    APSR = 16,
    ROUNDING = 32,
    MEMORY = 64,
    FIRST = 128
};

static uint32_t faults_of(Juggler* juggler) {
    Registers *wanted = &juggler->before, *got = &juggler->after;
    uint32_t faults = 0, *stores = (uint32_t*)wanted->core[STORES];
    for(uint32_t page = 0; page < PAGES; page++)
        faults |= stores[page * PAGE_WORDS] != wanted->core[OWN_NUMBER] ? MEMORY : 0;
    wanted->core[ROUNDS_LEFT] = 0;
    wanted->core[ADDS] = ROUNDS * ADDS_A_ROUND;
    wanted->core[SCRATCH] = got->core[SCRATCH];
    wanted->core[TURNS] = got->core[TURNS];
    faults |= memcmp(wanted, got, offsetof(Registers, s)) ? CORE : 0;
    faults |= memcmp(wanted->s, got->s, 64) ? LOW : 0;
    faults |= memcmp(wanted->s + 16, got->s + 16, 64) ? HIGH : 0;
    faults |= (wanted->fpscr != got->fpscr ? FPSCR : 0) | (wanted->apsr != got->apsr ? APSR : 0);
    faults |= wanted->third != got->third ? ROUNDING : 0;
    return faults | (juggler->first_fpscr & 3 << 22 ? FIRST : 0);
}

void juggles_registers(void) {
    Juggler* jugglers = malloc(THREADS * sizeof *jugglers);
    uint32_t *stores = malloc(PAGES * PAGE_WORDS * 4), faults = 0, turns = 0;
    FuriThread* threads[THREADS];
    for(uint32_t at = 0; at < THREADS; at++) {
        give_patterns(&jugglers[at].before, at, stores);
        threads[at] = furi_thread_alloc_ex("juggler", 1024, run, &jugglers[at]);
        furi_thread_start(threads[at]);
    }
    for(uint32_t at = 0; at < THREADS; at++) {
        furi_thread_join(threads[at]);
        faults |= faults_of(&jugglers[at]);
        turns += jugglers[at].after.core[TURNS];
    }
    SAY(0, "turns %lu", turns);
    SAY(1, "faults %lu", faults);
}
