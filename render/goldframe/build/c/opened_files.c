/* Preloaded into catalog.command, and into all that it starts: logs the files that they use.
 *
 * A record is a letter, a process id, a space, a path and a NUL. The letters are
 *   r  read, or looked for      w  written, made or removed      l  a folder was listed
 *   x  a program is about to take this process over              f  it failed to
 *   p  a program was started as this process                     s  a program began with this
 * library An x or p without its s is a program that the library cannot see into.
 *
 * No header declares the functions that are replaced, since the headers rename them by the flags.
 */
#include <stdarg.h>
#include <stddef.h>

void* dlsym(void* handle, const char* name);
char* getenv(const char* name);
char* getcwd(char* buffer, size_t size);
char* realpath(const char* path, char* resolved);
char* strrchr(const char* text, int wanted);
char* strpbrk(const char* text, const char* wanted);
size_t strlen(const char* text);
int strncmp(const char* one, const char* other, size_t most);
int snprintf(char* buffer, size_t size, const char* format, ...);
long readlink(const char* path, char* buffer, size_t size);
long write(int file, const void* data, size_t size);
int close(int file);
int getpid(void);
int* __errno_location(void);

/* Linux's values, on x86-64 and AArch64 alike. */
enum { HERE = -100, WRITES = 03, MAKES = 0100, APPENDS = 02000, READ_ONLY_SYSTEM = 30 };
enum { MOST = 4096 };

#define REAL(type, name, parameters) ((type(*) parameters)dlsym((void*)-1l, #name))

static void whole_path(char* whole, int folder, const char* path) {
    char base[MOST] = "", link[32];
    if(*path != '/' && folder == HERE) getcwd(base, sizeof base);
    snprintf(link, sizeof link, "/proc/self/fd/%d", folder);
    if(*path != '/' && folder != HERE) readlink(link, base, sizeof base - 1);
    snprintf(whole, MOST, "%s%s%s", base, *path == '/' ? "" : "/", path);
}

static void note_of(int process, char kind, int folder, const char* path) {
    const char* log = getenv("GOLDFRAME_OPENED");
    if(!log || !path || !*path) return;
    int error = *__errno_location();
    char whole[MOST], record[MOST + 16];
    whole_path(whole, folder, path);
    int length = snprintf(record, sizeof record, "%c%d %s", kind, process, whole);
    int file = REAL(int, open, (const char*, int, ...))(log, 01 | APPENDS);
    write(file, record, (size_t)length + 1);
    close(file);
    *__errno_location() = error;
}

static void note(char kind, int folder, const char* path) {
    note_of(getpid(), kind, folder, path);
}

static int lies_in(const char* path, const char* folder) {
    size_t length = strlen(folder);
    return !strncmp(path, folder, length) && (path[length] == '/' || !path[length]);
}

/* In a scratch copy, the project's own files are out of bounds. */
static int is_spared(int folder, const char* path) {
    const char *project = getenv("GOLDFRAME_SPARED"), *copy = getenv("GOLDFRAME_COPY");
    char whole[MOST], real[MOST];
    if(!project || !copy || !path) return 0;
    whole_path(whole, folder, path);
    while(*whole && !realpath(whole, real))
        *strrchr(whole, '/') = 0;
    return *whole && lies_in(real, project) && !lies_in(real, copy);
}

static int may_write(int folder, const char* path) {
    int error = *__errno_location(), is_refused = is_spared(folder, path);
    *__errno_location() = is_refused ? READ_ONLY_SYSTEM : error;
    if(!is_refused) note('w', folder, path);
    return !is_refused;
}

static int may_open(int folder, const char* path, int writes) {
    if(!writes) note('r', folder, path);
    return !writes || may_write(folder, path);
}

__attribute__((constructor)) static void begin(void) {
    char program[MOST] = "";
    readlink("/proc/self/exe", program, sizeof program - 1);
    note('s', HERE, program);
}

#define WRAP(type, name, parameters, arguments, is_allowed, refusal)            \
    type name parameters {                                                      \
        return (is_allowed) ? REAL(type, name, parameters) arguments : refusal; \
    }
#define LOOK(name, parameters, arguments, folder) \
    WRAP(int, name, parameters, arguments, may_open(folder, path, 0), -1)
#define CHANGE(name, parameters, arguments, folder) \
    WRAP(int, name, parameters, arguments, may_write(folder, path), -1)
#define OPEN(name, parameters, arguments, folder)                        \
    int name parameters {                                                \
        va_list rest;                                                    \
        va_start(rest, flags);                                           \
        int mode = va_arg(rest, int);                                    \
        va_end(rest);                                                    \
        if(!may_open(folder, path, flags & (WRITES | MAKES))) return -1; \
        return REAL(int, name, parameters) arguments;                    \
    }
#define FOPEN(name, parameters, arguments) \
    WRAP(void*, name, parameters, arguments, may_open(HERE, path, !!strpbrk(mode, "wa+")), NULL)
#define EXEC(name, parameters, arguments)                   \
    int name parameters {                                   \
        note('x', HERE, path);                              \
        int result = REAL(int, name, parameters) arguments; \
        note('f', HERE, path);                              \
        return result;                                      \
    }
#define SPAWN(name)                                                                        \
    int name(int* process, const char* path, void* a, void* b, void* c, void* d) {         \
        int own, error = REAL(int, name, (int*, const char*, void*, void*, void*, void*))( \
                     &own, path, a, b, c, d);                                              \
        if(!error) note_of(own, 'p', HERE, path);                                          \
        if(!error && process) *process = own;                                              \
        return error;                                                                      \
    }
#define IN_BOTH_SIZES(macro, name, ...) macro(name, __VA_ARGS__) macro(name##64, __VA_ARGS__)

/* clang-format off */
IN_BOTH_SIZES(OPEN, open, (const char* path, int flags, ...), (path, flags, mode), HERE)
IN_BOTH_SIZES(OPEN, openat, (int at, const char* path, int flags, ...), (at, path, flags, mode), at)
OPEN(__open_2, (const char* path, int flags, ...), (path, flags), HERE)
OPEN(__open64_2, (const char* path, int flags, ...), (path, flags), HERE)
OPEN(__openat_2, (int at, const char* path, int flags, ...), (at, path, flags), at)
OPEN(__openat64_2, (int at, const char* path, int flags, ...), (at, path, flags), at)
IN_BOTH_SIZES(FOPEN, fopen, (const char* path, const char* mode), (path, mode))
IN_BOTH_SIZES(FOPEN, freopen, (const char* path, const char* mode, void* a), (path, mode, a))

IN_BOTH_SIZES(LOOK, stat, (const char* path, void* a), (path, a), HERE)
IN_BOTH_SIZES(LOOK, lstat, (const char* path, void* a), (path, a), HERE)
IN_BOTH_SIZES(LOOK, fstatat, (int at, const char* path, void* a, int b), (at, path, a, b), at)
IN_BOTH_SIZES(LOOK, __xstat, (int a, const char* path, void* b), (a, path, b), HERE)
IN_BOTH_SIZES(LOOK, __lxstat, (int a, const char* path, void* b), (a, path, b), HERE)
LOOK(statx, (int at, const char* path, int a, unsigned b, void* c), (at, path, a, b, c), at)
LOOK(access, (const char* path, int a), (path, a), HERE)
LOOK(faccessat, (int at, const char* path, int a, int b), (at, path, a, b), at)
WRAP(void*, opendir, (const char* path), (path), (note('l', HERE, path), 1), NULL)
WRAP(void*, fdopendir, (int at), (at), (note('l', at, "."), 1), NULL)

IN_BOTH_SIZES(CHANGE, creat, (const char* path, int a), (path, a), HERE)
CHANGE(unlink, (const char* path), (path), HERE)
CHANGE(remove, (const char* path), (path), HERE)
CHANGE(unlinkat, (int at, const char* path, int a), (at, path, a), at)
WRAP(int, rename, (const char* old, const char* path), (old, path),
     may_write(HERE, old) && may_write(HERE, path), -1)
WRAP(int, renameat, (int from, const char* old, int at, const char* path), (from, old, at, path),
     may_write(from, old) && may_write(at, path), -1)
WRAP(int, renameat2, (int from, const char* old, int at, const char* path, unsigned a),
     (from, old, at, path, a), may_write(from, old) && may_write(at, path), -1)

EXEC(execve, (const char* path, char* const* a, char* const* b), (path, a, b))
EXEC(execvpe, (const char* path, char* const* a, char* const* b), (path, a, b))
EXEC(execv, (const char* path, char* const* a), (path, a))
EXEC(execvp, (const char* path, char* const* a), (path, a))
SPAWN(posix_spawn)
SPAWN(posix_spawnp)
