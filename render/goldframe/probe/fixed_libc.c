/* The C library's clocks and random sources, fixed, so that a frame is the same every day.
 *
 * The library is linked so that the app's calls bind to the definitions here. They are weak: the
 * app's own function or variable of the same name takes the place of one. So none calls another by
 * its public name, and the C library's own functions are looked up with dlsym().
 *
 * No header of the C library is included, since the app's include folders may hold a time.h of
 * their own, and since those headers rename functions according to the flags. All state starts as
 * zeroes, so opening the library runs nothing. */
#include <stddef.h>
#include <stdint.h>

#define QUOTE_(text) #text
#define QUOTE(text) QUOTE_(text)
#define STAND_IN(type, name, parameters)                        \
    __attribute__((weak)) type fixed_##name parameters __asm__( \
        QUOTE(__USER_LABEL_PREFIX__) #name);                    \
    type fixed_##name parameters

void* dlsym(void* handle, const char* name);
#define NEXT ((void*)-1l)
#define REAL(type, name, parameters) (__extension__(type(*) parameters) dlsym(NEXT, name))

#define SECOND INT64_C(1000000000)
#define EPOCH 946684800 /* 2000-01-01 00:00:00 UTC */
#define STEP 1000000 /* nanoseconds that each reading takes, so that a wait for the clock ends */
#define PROCESS 4194304 /* no real process can have this id */
#define INVALID 22      /* EINVAL */
#define TIME_UTC 1

static struct {
    int64_t uptime;     /* in nanoseconds */
    int64_t set_ahead;  /* what setting the calendar clock has added to it */
    uint64_t bytes;     /* the generator of random bytes */
    uint32_t* additive; /* rand()'s state: `table`, or what the app gave to initstate() */
    uint32_t table[32];
    uint64_t x48, a48, c48; /* a48 is 0 until the app chooses its own a48 and c48 */
    unsigned short former48[3];
} fixed, saved[2];

/* For drawing a frame again from the same time and the same random numbers. `slot` is 0 or 1. */
void gf_fixed_save(int32_t slot);
void gf_fixed_restore(int32_t slot);

void gf_fixed_save(int32_t slot) {
    saved[slot] = fixed;
}

void gf_fixed_restore(int32_t slot) {
    fixed = saved[slot];
}

static int fail(int error) {
#ifdef __APPLE__
    *REAL(int*, "__error", (void))() = error;
#else
    *REAL(int*, "__errno_location", (void))() = error;
#endif
    return -1;
}

/* Clocks */

/* A firmware with its own main loop has its own time. */
int64_t gf_device_nanoseconds(int64_t span, int32_t is_sleep);

static int64_t advance(int64_t span) {
#ifdef GOLDFRAME_DEVICE
    return gf_device_nanoseconds(span, 0);
#endif
    return __atomic_fetch_add(&fixed.uptime, span, __ATOMIC_RELAXED);
}

static int64_t origin_of(int clock) {
#ifdef __APPLE__
    int is_calendar = clock == 0;
#else
    int is_calendar =
        clock == 0 || clock == 5 || clock == 8 || clock == 11; /* COARSE, ALARM, TAI */
#endif
    return is_calendar ? EPOCH * SECOND + fixed.set_ahead : 0;
}

static int64_t read_clock(int clock) {
    return origin_of(clock) + advance(STEP);
}

/* Cut off in the year 2255, since "for ever" is often written as the largest number. */
static int64_t span_of(int64_t seconds, int64_t nanoseconds) {
    return seconds < 9 * SECOND ? seconds * SECOND + nanoseconds : 9 * SECOND * SECOND;
}

static int is_span(int64_t seconds, int64_t nanoseconds) {
    return seconds >= 0 && nanoseconds >= 0 && nanoseconds < SECOND;
}

static int set_calendar(int64_t seconds, int64_t nanoseconds) {
    if(!is_span(seconds, nanoseconds)) return fail(INVALID);
    fixed.set_ahead = span_of(seconds, nanoseconds) - EPOCH * SECOND - advance(0);
    return 0;
}

static int is_main_thread(void) {
#ifdef __APPLE__
    return REAL(int, "pthread_main_np", (void))();
#else
    int (*thread)(void) = REAL(int, "gettid", (void)); /* glibc has it since 2.30 */
    return !thread || thread() == REAL(int, "getpid", (void))();
#endif
}

/* Another thread does wait, or one that ticks once a second would race ahead of the scene. */
static int pass(int64_t span) {
    if(!is_main_thread()) {
        const long real[2] = {(long)(span / SECOND), (long)(span % SECOND)};
        REAL(int, "nanosleep", (const long*, long*))(real, NULL);
    }
    int64_t room = 9 * SECOND * SECOND - origin_of(0) - advance(0);
#ifdef GOLDFRAME_DEVICE
    gf_device_nanoseconds(span > 0 ? span : 1, 1);
    return 0;
#endif
    if(span > 0 && room > 0) advance(span < room ? span : room);
    return 0;
}

/* The functions whose arguments hold a time_t. A 32-bit system has them twice. */
#define WITH_TIME(                                                                                \
    Bits, Seconds, Micro, time, gettimeofday, settimeofday, clock_gettime, clock_settime,         \
    clock_getres, timespec_get, ftime, getrusage, nanosleep, clock_nanosleep, thrd_sleep, select) \
    typedef struct {                                                                              \
        Seconds seconds;                                                                          \
        long nano;                                                                                \
    } Timespec##Bits;                                                                             \
    typedef struct {                                                                              \
        Seconds seconds;                                                                          \
        Micro micro;                                                                              \
    } Timeval##Bits;                                                                              \
    typedef struct {                                                                              \
        Seconds seconds;                                                                          \
        short milli, zone, is_summer;                                                             \
    } Timeb##Bits;                                                                                \
    typedef struct {                                                                              \
        Timeval##Bits user, system;                                                               \
        long counts[14];                                                                          \
    } Usage##Bits;                                                                                \
    static Timespec##Bits timespec##Bits(int64_t at) {                                            \
        return (Timespec##Bits){(Seconds)(at / SECOND), (long)(at % SECOND)};                     \
    }                                                                                             \
    static Timeval##Bits timeval##Bits(int64_t at) {                                              \
        return (Timeval##Bits){(Seconds)(at / SECOND), (Micro)(at % SECOND / 1000)};              \
    }                                                                                             \
    static int pass##Bits(const Timespec##Bits* until, int64_t from) {                            \
        if(!is_span(until->seconds, until->nano)) return fail(INVALID);                           \
        return pass(span_of(until->seconds, until->nano) - from);                                 \
    }                                                                                             \
    STAND_IN(Seconds, time, (Seconds * out)) {                                                    \
        Seconds now = (Seconds)(read_clock(0) / SECOND);                                          \
        if(out) *out = now;                                                                       \
        return now;                                                                               \
    }                                                                                             \
    STAND_IN(int, gettimeofday, (Timeval##Bits * out, int* zone)) {                               \
        if(out) *out = timeval##Bits(read_clock(0));                                              \
        if(zone) zone[0] = zone[1] = 0;                                                           \
        return 0;                                                                                 \
    }                                                                                             \
    STAND_IN(int, settimeofday, (const Timeval##Bits* to, const void* zone)) {                    \
        (void)zone;                                                                               \
        return to ? set_calendar(to->seconds, (int64_t)to->micro * 1000) : 0;                     \
    }                                                                                             \
    STAND_IN(int, clock_gettime, (int clock, Timespec##Bits* out)) {                              \
        *out = timespec##Bits(read_clock(clock));                                                 \
        return 0;                                                                                 \
    }                                                                                             \
    STAND_IN(int, clock_settime, (int clock, const Timespec##Bits* to)) {                         \
        return clock == 0 ? set_calendar(to->seconds, to->nano) : fail(INVALID);                  \
    }                                                                                             \
    STAND_IN(int, clock_getres, (int clock, Timespec##Bits* out)) {                               \
        (void)clock;                                                                              \
        if(out) *out = timespec##Bits(1);                                                         \
        return 0;                                                                                 \
    }                                                                                             \
    STAND_IN(int, timespec_get, (Timespec##Bits * out, int base)) {                               \
        if(base != TIME_UTC) return 0;                                                            \
        *out = timespec##Bits(read_clock(0));                                                     \
        return base;                                                                              \
    }                                                                                             \
    STAND_IN(int, ftime, (Timeb##Bits * out)) {                                                   \
        Timespec##Bits now = timespec##Bits(read_clock(0));                                       \
        *out = (Timeb##Bits){now.seconds, (short)(now.nano / 1000000), 0, 0};                     \
        return 0;                                                                                 \
    }                                                                                             \
    STAND_IN(int, getrusage, (int who, Usage##Bits* out)) {                                       \
        *out = (Usage##Bits){timeval##Bits(who < 0 ? 0 : advance(STEP)), {0, 0}, {0}};            \
        return 0;                                                                                 \
    }                                                                                             \
    STAND_IN(int, nanosleep, (const Timespec##Bits* span, void* left)) {                          \
        (void)left;                                                                               \
        return pass##Bits(span, 0);                                                               \
    }                                                                                             \
    STAND_IN(                                                                                     \
        int, clock_nanosleep, (int clock, int absolute, const Timespec##Bits* to, void* left)) {  \
        (void)left;                                                                               \
        return pass##Bits(to, absolute & 1 ? origin_of(clock) + advance(0) : 0) ? INVALID : 0;    \
    }                                                                                             \
    STAND_IN(int, thrd_sleep, (const Timespec##Bits* span, void* left)) {                         \
        (void)left;                                                                               \
        return 2 * pass##Bits(span, 0);                                                           \
    }                                                                                             \
    STAND_IN(int, select, (int count, void* in, void* out, void* odd, Timeval##Bits* limit)) {    \
        int64_t nano = limit ? (int64_t)limit->micro * 1000 : -1;                                 \
        int64_t span = nano >= 0 && limit->seconds >= 0 ? span_of(limit->seconds, nano) : -1;     \
        if(span >= 0 && !(count && (in || out || odd))) return pass(span);                        \
        int ready = REAL(int, QUOTE(select), (int, void*, void*, void*, void*))(                  \
            count, in, out, odd, limit);                                                          \
        if(ready == 0) advance(span);                                                             \
        return ready;                                                                             \
    }

#ifdef __APPLE__
typedef int32_t Microseconds;
#else
typedef long Microseconds;
#endif
WITH_TIME(
    Native, long, Microseconds, time, gettimeofday, settimeofday, clock_gettime, clock_settime,
    clock_getres, timespec_get, ftime, getrusage, nanosleep, clock_nanosleep, thrd_sleep, select)
#if __SIZEOF_LONG__ == 4 /* glibc's names under _TIME_BITS=64 */
WITH_TIME(
    64, int64_t, int64_t, __time64, __gettimeofday64, __settimeofday64, __clock_gettime64,
    __clock_settime64, __clock_getres64, __timespec_get64, __ftime64, __getrusage64, __nanosleep64,
    __clock_nanosleep_time64, __thrd_sleep64, __select64)
#endif

STAND_IN(long, clock, (void)) {
    return (long)(advance(STEP) / 1000);
}

STAND_IN(long, times, (long* out)) {
    long ticks = (long)(advance(STEP) / (SECOND / 100));
    for(int i = 0; out && i < 4; i++)
        out[i] = i == 0 ? ticks : 0;
    return ticks;
}

STAND_IN(int, sleep, (unsigned seconds)) {
    return pass(span_of(seconds, 0));
}

STAND_IN(int, usleep, (unsigned microseconds)) {
    return pass((int64_t)microseconds * 1000);
}

STAND_IN(int, poll, (void* files, unsigned long count, int milliseconds)) {
    int64_t span = (int64_t)milliseconds * 1000000;
    if(span >= 0 && (unsigned)count == 0) return pass(span);
    int ready = REAL(int, "poll", (void*, unsigned long, int))(files, count, milliseconds);
    if(ready == 0) advance(span);
    return ready;
}

/* rand() and random(): the numbers that glibc gives, on every system.
 *
 * A state is a word that holds its kind and its place, and then as many words as its degree. */

enum { KINDS = 5, USUAL_KIND = 3 };
static const uint8_t degrees[KINDS] = {1, 7, 15, 31, 63};

static int32_t next_additive(uint32_t* state) {
    uint32_t kind = state[0] % KINDS, rear = state[0] / KINDS, *words = state + 1;
    if(kind == 0) return (int32_t)(words[0] = (words[0] * 1103515245 + 12345) & INT32_MAX);
    uint32_t sum = words[(rear + (kind % 2 ? 3 : 1)) % degrees[kind]] += words[rear];
    state[0] = (rear + 1) % degrees[kind] * KINDS + kind;
    return (int32_t)(sum >> 1);
}

static uint32_t* seed_additive(uint32_t* state, uint32_t kind, uint32_t seed) {
    state[0] = kind;
    state[1] = seed ? seed : 1;
    for(int i = 1; i < degrees[kind]; i++) {
        int64_t word = (int64_t)(int32_t)state[i] * 16807 % INT32_MAX;
        state[i + 1] = (uint32_t)(word < 0 ? word + INT32_MAX : word);
    }
    for(int i = 0; kind && i < 10 * degrees[kind]; i++)
        next_additive(state);
    return state;
}

static uint32_t* additive(void) {
    if(!fixed.additive) fixed.additive = seed_additive(fixed.table, USUAL_KIND, 1);
    return fixed.additive;
}

STAND_IN(int, rand, (void)) {
    return next_additive(additive());
}

STAND_IN(long, random, (void)) {
    return next_additive(additive());
}

STAND_IN(void, srand, (unsigned seed)) {
    seed_additive(additive(), *additive() % KINDS, seed);
}

STAND_IN(void, srandom, (unsigned seed)) {
    seed_additive(additive(), *additive() % KINDS, seed);
}

STAND_IN(void*, setstate, (void* state)) {
    void* former = additive();
    fixed.additive = (uint32_t*)state;
    return former;
}

STAND_IN(void*, initstate, (unsigned seed, void* state, size_t size)) {
    if(size < 8) {
        fail(INVALID);
        return NULL;
    }
    void* former = additive();
    int kind = (size >= 32) + (size >= 64) + (size >= 128) + (size >= 256);
    fixed.additive = seed_additive((uint32_t*)state, (uint32_t)kind, seed);
    return former;
}

/* drand48() and its kin, as POSIX defines them. Unseeded, they start from 0, as in glibc. */

#define TWO_TO_48 (UINT64_C(1) << 48)

static uint64_t join48(const unsigned short* parts) {
    return (uint64_t)parts[2] << 32 | (uint64_t)parts[1] << 16 | parts[0];
}

static void split48(unsigned short* parts, uint64_t x) {
    for(int i = 0; i < 3; i++)
        parts[i] = (unsigned short)(x >> 16 * i);
}

/* From the caller's own state, or else from the shared one. */
static uint64_t next48(unsigned short* own) {
    uint64_t x = own ? join48(own) : fixed.x48;
    x = (fixed.a48 ? x * fixed.a48 + fixed.c48 : x * UINT64_C(0x5DEECE66D) + 11) % TWO_TO_48;
    if(!own) return fixed.x48 = x;
    split48(own, x);
    return x;
}

STAND_IN(double, drand48, (void)) {
    return (double)next48(NULL) / (double)TWO_TO_48;
}

STAND_IN(double, erand48, (unsigned short* own)) {
    return (double)next48(own) / (double)TWO_TO_48;
}

STAND_IN(long, lrand48, (void)) {
    return (long)(next48(NULL) >> 17);
}

STAND_IN(long, nrand48, (unsigned short* own)) {
    return (long)(next48(own) >> 17);
}

STAND_IN(long, mrand48, (void)) {
    return (int32_t)(next48(NULL) >> 16);
}

STAND_IN(long, jrand48, (unsigned short* own)) {
    return (int32_t)(next48(own) >> 16);
}

STAND_IN(void, srand48, (long seed)) {
    fixed.x48 = (uint64_t)(uint32_t)seed << 16 | 0x330E;
    fixed.a48 = 0;
}

STAND_IN(unsigned short*, seed48, (const unsigned short* seed)) {
    uint64_t x = join48(seed);
    split48(fixed.former48, fixed.x48);
    fixed.x48 = x;
    fixed.a48 = 0;
    return fixed.former48;
}

STAND_IN(void, lcong48, (const unsigned short* parameters)) {
    fixed.x48 = join48(parameters);
    fixed.a48 = join48(parameters + 3) + TWO_TO_48; /* the same multiplier, and never 0 */
    fixed.c48 = parameters[6];
}

/* The system's entropy: SplitMix64, from 0. */

static uint64_t next_bytes(void) {
    uint64_t z = fixed.bytes += UINT64_C(0x9E3779B97F4A7C15);
    z = (z ^ z >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
    z = (z ^ z >> 27) * UINT64_C(0x94D049BB133111EB);
    return z ^ z >> 31;
}

static long fill(void* buffer, size_t size) {
    for(size_t i = 0; i < size; i++)
        ((uint8_t*)buffer)[i] = (uint8_t)next_bytes();
    return (long)size;
}

STAND_IN(uint32_t, arc4random, (void)) {
    return (uint32_t)next_bytes();
}

STAND_IN(uint32_t, arc4random_uniform, (uint32_t bound)) {
    return bound ? (uint32_t)(next_bytes() % bound) : 0;
}

STAND_IN(void, arc4random_buf, (void* buffer, size_t size)) {
    fill(buffer, size);
}

STAND_IN(long, getrandom, (void* buffer, size_t size, unsigned flags)) {
    (void)flags;
    return fill(buffer, size);
}

STAND_IN(int, getentropy, (void* buffer, size_t size)) {
    if(size > 256) return fail(5); /* EIO */
    fill(buffer, size);
    return 0;
}

/* The process's id, which is a common seed. */

static int real_process(int id) {
    return id == PROCESS ? REAL(int, "getpid", (void))() : id;
}

STAND_IN(int, getpid, (void)) {
    return PROCESS;
}

STAND_IN(int, kill, (int id, int signal)) {
    return REAL(int, "kill", (int, int))(real_process(id), signal);
}

STAND_IN(int, sigqueue, (int id, int signal, void* value)) {
    return REAL(int, "sigqueue", (int, int, void*))(real_process(id), signal, value);
}

/* What these two keep of half a letter cannot be cleared from outside the C library. */

STAND_IN(size_t, mbrtowc, (void* letter, const char* text, size_t size, void* state)) {
    static uint64_t own[16];
    return REAL(size_t, "mbrtowc", (void*, const char*, size_t, void*))(
        letter, text, size, state ? state : own);
}

#define MBRLEN(name)                                                       \
    STAND_IN(size_t, name, (const char* text, size_t size, void* state)) { \
        static uint64_t own[16];                                           \
        return REAL(size_t, "mbrlen", (const char*, size_t, void*))(       \
            text, size, state ? state : own);                              \
    }
MBRLEN(mbrlen)
MBRLEN(__mbrlen)

#ifdef __linux__

/* /dev/random and /dev/urandom. They are known by their device numbers when they are read, so it
 * does not matter how they were opened. */

typedef struct { /* struct statx, which is the same on every processor */
    uint64_t before_mode[3];
    uint32_t group;
    uint16_t mode, spare;
    uint64_t before_device[12];
    uint32_t major, minor;
    uint64_t rest[15];
} Status;

static int is_random_device(int file) {
    enum { EMPTY_PATH = 0x1000, TYPE = 1, CHARACTER_DEVICE = 2 };
    int (*statx)(int, const char*, int, unsigned, Status*) =
        REAL(int, "statx", (int, const char*, int, unsigned, Status*)); /* since glibc 2.28 */
    Status status;
    return file >= 0 && statx && statx(file, "", EMPTY_PATH, TYPE, &status) == 0 &&
           status.mode >> 12 == CHARACTER_DEVICE && status.major == 1 &&
           (status.minor == 8 || status.minor == 9);
}

/* Through the readv() of the whole process, so that a sanitizer still checks the buffer. */
static long read_file(int file, void* buffer, size_t size) {
    if(is_random_device(file)) return fill(buffer, size);
    const struct {
        void* buffer;
        size_t size;
    } piece = {buffer, size};
    return (__extension__(long (*)(int, const void*, int)) dlsym(NULL, "readv"))(file, &piece, 1);
}

STAND_IN(long, read, (int file, void* buffer, size_t size)) {
    return read_file(file, buffer, size);
}

STAND_IN(long, __read_chk, (int file, void* buffer, size_t size, size_t room)) {
    if(size > room) REAL(void, "__chk_fail", (void))();
    return read_file(file, buffer, size);
}

typedef struct {
    long (*read)(void* device, char* buffer, size_t size);
    long (*write)(void* device, const char* buffer, size_t size);
    void* seek;
    int (*close)(void* device);
} StreamFunctions;

static long read_stream(void* device, char* buffer, size_t size) {
    (void)device;
    return fill(buffer, size);
}

static long write_stream(void* device, const char* buffer, size_t size) {
    (void)device, (void)buffer;
    return (long)size;
}

/* A stream reads its file inside the C library, so a device's stream is replaced by another. That
 * one has no buffer, whose size would differ between systems and decide what is read next. */
static void* fixed_stream(void* stream, const char* mode) {
    enum { UNBUFFERED = 2 };
    if(!stream || !is_random_device(REAL(int, "fileno", (void*))(stream))) return stream;
    StreamFunctions functions = {read_stream, write_stream, NULL, REAL(int, "fclose", (void*))};
    void* fake =
        REAL(void*, "fopencookie", (void*, const char*, StreamFunctions))(stream, mode, functions);
    if(fake) REAL(int, "setvbuf", (void*, char*, int, size_t))(fake, NULL, UNBUFFERED, 0);
    return fake;
}

STAND_IN(void*, fopen, (const char* path, const char* mode)) {
    return fixed_stream(REAL(void*, "fopen", (const char*, const char*))(path, mode), mode);
}

STAND_IN(void*, fopen64, (const char* path, const char* mode)) {
    return fixed_stream(REAL(void*, "fopen64", (const char*, const char*))(path, mode), mode);
}

STAND_IN(void*, fdopen, (int file, const char* mode)) {
    return fixed_stream(REAL(void*, "fdopen", (int, const char*))(file, mode), mode);
}

#endif
