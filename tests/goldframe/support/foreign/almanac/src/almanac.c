#define _GNU_SOURCE
#include "almanac.h"

#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <fenv.h>
#include <locale.h>
#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/random.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/timeb.h>
#include <sys/times.h>
#include <threads.h>
#include <time.h>
#include <unistd.h>
#include <wchar.h>

#pragma GCC diagnostic ignored "-Wdeprecated-declarations"
#define SAY(...) (length += snprintf(said + length, sizeof said - length, " " __VA_ARGS__))

/* Older C libraries lack these three. */
uint32_t arc4random(void);
uint32_t arc4random_uniform(uint32_t bound);
void arc4random_buf(void* buffer, size_t size);
void gf_fixed_save(int32_t slot);
void gf_fixed_restore(int32_t slot);

static char said[256];
static int length;
static volatile size_t one = 1; /* not known to the compiler, so a fortified call is made */
static volatile sig_atomic_t signalled;

static void say_clock(clockid_t id) {
    struct timespec now;
    clock_gettime(id, &now);
    SAY("%lld.%03ld", (long long)now.tv_sec, (long)now.tv_nsec / 1000000);
}

static struct tm say_date(void) {
    char text[40];
    time_t now = time(NULL);
    struct tm date;
    strftime(text, sizeof text, "%F %T %Z", localtime_r(&now, &date));
    SAY("%s", text);
    return date;
}

static void ask_time(void) {
    SAY("%lld", (long long)time(NULL));
}

static void ask_gettimeofday(void) {
    struct timeval now;
    struct timezone zone = {1, 1};
    gettimeofday(&now, &zone);
    SAY("%lld %ld %d", (long long)now.tv_sec, (long)now.tv_usec, zone.tz_minuteswest);
}

static void ask_clock_gettime(void) {
    for(clockid_t id = CLOCK_REALTIME; id <= CLOCK_BOOTTIME; id++)
        say_clock(id);
    say_clock(CLOCK_TAI);
}

static void ask_timespec_get(void) {
    struct timespec now;
    timespec_get(&now, TIME_UTC);
    SAY("%lld.%03ld", (long long)now.tv_sec, (long)now.tv_nsec);
}

static void ask_ftime(void) {
    struct timeb now;
    ftime(&now);
    ftime(&now);
    SAY("%lld %d %d", (long long)now.time, now.millitm, now.timezone);
}

static void ask_processor(void) {
    struct tms spent;
    struct rusage usage;
    SAY("%ld", (long)clock());
    SAY("%ld", (long)clock());
    sleep(1);
    SAY("%ld", (long)times(&spent));
    getrusage(RUSAGE_SELF, &usage);
    SAY("%ld", (long)spent.tms_utime);
    SAY("%ld", (long)(usage.ru_utime.tv_sec * 1000000 + usage.ru_utime.tv_usec));
}

static void ask_waiting(void) {
    long turns = 1;
    for(time_t end = time(NULL) + 3600; time(NULL) < end;)
        turns++;
    SAY("%ld", turns);
}

static void ask_sleeping(void) {
    sleep(86400);
    say_clock(CLOCK_REALTIME);
    const struct timespec second = {1, 0}, later = {90000, 0};
    usleep(500000);
    nanosleep(&second, NULL);
    thrd_sleep(&second, NULL);
    clock_nanosleep(CLOCK_REALTIME, 0, &second, NULL);
    select(0, NULL, NULL, NULL, &(struct timeval){1, 0});
    poll(NULL, 0, 1000);
    say_clock(CLOCK_REALTIME);
    clock_nanosleep(CLOCK_MONOTONIC, TIMER_ABSTIME, &later, NULL);
    clock_nanosleep(CLOCK_MONOTONIC, TIMER_ABSTIME, &second, NULL);
    say_clock(CLOCK_REALTIME);
}

/* Only through a stub in this library: a run as root could set the machine's clock. */
static void set_clock(time_t seconds) {
    Dl_info ours, called;
    if(dladdr(said, &ours) && dladdr((void*)settimeofday, &called) &&
       ours.dli_fbase == called.dli_fbase)
        settimeofday(&(struct timeval){seconds, 0}, NULL);
}

static void ask_setting(void) {
    set_clock(1709208000);
    say_date();
    say_clock(CLOCK_MONOTONIC);
}

static void ask_zone(void) {
    struct tm date = say_date();
    SAY("%lld", (long long)mktime(&date));
    SAY("%s %ld", tzname[0], timezone);
}

static void ask_own_zone(void) {
    setenv("TZ", "JST-9", 1);
    tzset();
    say_date();
}

static void ask_locale(void) {
    char day[16];
    SAY("%s", setlocale(LC_TIME, NULL));
    SAY("%d", mblen("\xC3\xA4", 2));
    SAY("%s", setlocale(LC_ALL, ""));
    strftime(day, sizeof day, "%a", &(struct tm){.tm_wday = 6});
    SAY("%.1f %s", 1.5, day);
}

static void ask_seeds(void) {
    SAY("%d", rand());
    SAY("%ld %ld", random(), lrand48());
    srand((unsigned)(time(NULL) ^ getpid()));
    SAY("%d", rand());
}

static void ask_entropy(void) {
    unsigned char bytes[3];
    SAY("%x", arc4random());
    SAY("%x", arc4random_uniform(10));
    SAY("%x", arc4random_uniform(16));
    arc4random_buf(bytes, 1);
    if(getrandom(bytes + 1, 1, 0) == 1 && getentropy(bytes + 2, 1) == 0)
        SAY("%x %x %x", bytes[0], bytes[1], bytes[2]);
}

static void ask_devices(void) {
    unsigned char byte[1];
    int device = open("/dev/urandom", O_RDONLY), other = openat(AT_FDCWD, "/dev/random", O_RDONLY);
    if(read(device, byte, one) == 1) SAY("%x", *byte);
    if(read(other, byte, 1) == 1) SAY("%x", *byte);
    FILE *stream = fopen("/dev/../dev/urandom", "rb"), *adopted = fdopen(other, "r");
    if(fread(byte, 1, one, stream) == 1) SAY("%x", *byte);
    SAY("%x", getc(stream));
    SAY("%x", getc(adopted));
    FILE* plain = fopen("goldframe.toml", "r");
    SAY("%d", read(fileno(plain), byte, one) == 1 && *byte == '[' && getc(plain) == 's');
    close(device), fclose(stream), fclose(adopted), fclose(plain);
}

static void on_signal(int number) {
    signalled = number == SIGUSR1;
}

static void ask_process(void) {
    signal(SIGUSR1, on_signal);
    kill(getpid(), SIGUSR1);
    signal(SIGUSR1, SIG_DFL);
    SAY("%d %d", getpid(), signalled);
}

static void* nap(void* nothing) {
    usleep(200000);
    return nothing;
}

static void ask_thread(void) {
    pthread_t thread;
    pthread_create(&thread, NULL, nap, NULL);
    pthread_join(thread, NULL);
    say_clock(CLOCK_MONOTONIC);
}

static void ask_again(void) {
    long sums[2];
    gf_fixed_save(1);
    for(int i = 0; i < 2; i++) {
        gf_fixed_restore(1);
        sums[i] = clock() + rand() % 999 + lrand48() % 999 + arc4random_uniform(999);
    }
    SAY("%d", sums[0] == sums[1]);
}

/* Leaves behind all that it can, with pointers into the library, which is then closed. */
static void ask_litter(void) {
    static char variable[] = "LITTER=1", words[] = "one two";
    static int32_t state[16];
    putenv(variable);
    setenv("TZ", "CET-1CEST", 1);
    setenv("LC_ALL", "POSIX", 1);
    unsetenv("PYTHONHASHSEED");
    tzset();
    mbrtowc(NULL, "\xC3", 1, NULL);
    mbrlen("\xC3", 1, NULL);
    setlocale(LC_ALL, "C");
    setlocale(LC_TIME, "C.UTF-8");
    uselocale(newlocale(LC_ALL_MASK, "C", (locale_t)0));
    strtok(words, " ");
    initstate(9, (char*)state, sizeof state);
    lcong48((unsigned short[]){1, 2, 3, 4, 5, 6, 7});
    arc4random_buf(state + 8, 4);
    sleep(99);
    set_clock(5);
    fesetround(FE_UPWARD);
    optind = 3;
    SAY("done");
    errno = EDOM;
}

static void ask_leftovers(void) {
    SAY("%d", errno);
    SAY("%d %d", !getenv("LITTER") && getenv("PYTHONHASHSEED"), !strtok(NULL, " "));
    SAY("%d %d", mbrtowc(NULL, "a", 1, NULL) == 1, mbrlen("a", 1, NULL) == 1);
    SAY("%d %d", fegetround() == FE_TONEAREST, optind);
}

const char* ask(const char* name) {
    length = 0;
#define KIND(kind) \
    if(strcmp(name, #kind) == 0) ask_##kind()
    KIND(time);
    KIND(gettimeofday);
    KIND(clock_gettime);
    KIND(timespec_get);
    KIND(ftime);
    KIND(processor);
    KIND(waiting);
    KIND(sleeping);
    KIND(setting);
    KIND(zone);
    KIND(own_zone);
    KIND(locale);
    KIND(seeds);
    KIND(entropy);
    KIND(devices);
    KIND(process);
    KIND(thread);
    KIND(again);
    KIND(litter);
    KIND(leftovers);
    return said + 1;
}
