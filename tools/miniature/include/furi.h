// Threads, time and what passes between threads.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// The SDK takes these names, so an app that uses one for its own ends must not build here either.
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))
#define ABS(a) ((a) < 0 ? -(a) : (a))
#define CLAMP(x, upper, lower) MIN(upper, MAX(x, lower))
#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
#define UNUSED(value) (void)(value)
#define ALIGN(bytes) __attribute__((aligned(bytes)))
#define RNG ((void*)0)
#define CRC ((void*)0)
#define LCD ((void*)0)
#define RTC ((void*)0)
#define FLASH ((void*)0)
#define USB ((void*)0)
#define PWR ((void*)0)

// The message goes in r12, and 2 stands for a failed check.
#define furi_crash(message)                                              \
    do {                                                                 \
        register const void* said __asm("r12") = (const void*)(message); \
        __asm volatile("" : : "r"(said));                                \
        __furi_crash_implementation();                                   \
    } while(0)
#define furi_check(condition)           \
    do {                                \
        if(!(condition)) furi_crash(2); \
    } while(0)

#define FuriWaitForever 0xFFFFFFFFU

typedef enum {
    FuriStatusOk = 0,
    FuriStatusError = -1,
    FuriStatusErrorTimeout = -2,
    FuriStatusErrorResource = -3,
    FuriStatusErrorParameter = -4,
    FuriStatusErrorNoMemory = -5,
    FuriStatusErrorISR = -6,
} FuriStatus;

typedef enum { FuriMutexTypeNormal, FuriMutexTypeRecursive } FuriMutexType;

typedef enum { FuriFlagWaitAny = 0, FuriFlagError = 0x80000000U } FuriFlag;

typedef enum { FuriTimerTypeOnce, FuriTimerTypePeriodic } FuriTimerType;

typedef enum {
    FuriThreadPriorityIdle = 0,
    FuriThreadPriorityLow = 15,
    FuriThreadPriorityNormal = 16,
    FuriThreadPriorityHigh = 17,
} FuriThreadPriority;

typedef enum { FuriSignalExit, FuriSignalCustom = 100 } FuriSignal;

typedef struct FuriMessageQueue FuriMessageQueue;
typedef struct FuriMutex FuriMutex;
typedef struct FuriThread FuriThread;
typedef struct FuriTimer FuriTimer;
typedef void* FuriThreadId;

typedef int32_t (*FuriThreadCallback)(void* context);
typedef void (*FuriTimerCallback)(void* context);
typedef bool (*FuriThreadSignalCallback)(uint32_t signal, void* arg, void* context);

__attribute__((noreturn)) void __furi_crash_implementation(void);

size_t memmgr_get_free_heap(void);

void* furi_record_open(const char* name);
void furi_record_close(const char* name);

FuriMessageQueue* furi_message_queue_alloc(uint32_t msg_count, uint32_t msg_size);
void furi_message_queue_free(FuriMessageQueue* queue);
FuriStatus furi_message_queue_put(FuriMessageQueue* queue, const void* msg, uint32_t timeout);
FuriStatus furi_message_queue_get(FuriMessageQueue* queue, void* msg, uint32_t timeout);

FuriMutex* furi_mutex_alloc(FuriMutexType type);
void furi_mutex_free(FuriMutex* mutex);
FuriStatus furi_mutex_acquire(FuriMutex* mutex, uint32_t timeout);
FuriStatus furi_mutex_release(FuriMutex* mutex);

FuriThread* furi_thread_alloc_ex(
    const char* name, uint32_t stack_size, FuriThreadCallback callback, void* context);
void furi_thread_free(FuriThread* thread);
void furi_thread_set_priority(FuriThread* thread, FuriThreadPriority priority);
void furi_thread_start(FuriThread* thread);
bool furi_thread_join(FuriThread* thread);
void furi_thread_yield(void);
FuriThread* furi_thread_get_current(void);
FuriThreadId furi_thread_get_id(FuriThread* thread);
uint32_t furi_thread_flags_set(FuriThreadId thread_id, uint32_t flags);
uint32_t furi_thread_flags_wait(uint32_t flags, uint32_t options, uint32_t timeout);
void furi_thread_set_signal_callback(
    FuriThread* thread, FuriThreadSignalCallback callback, void* context);

FuriTimer* furi_timer_alloc(FuriTimerCallback callback, FuriTimerType type, void* context);
void furi_timer_free(FuriTimer* timer);
FuriStatus furi_timer_start(FuriTimer* timer, uint32_t ticks);
FuriStatus furi_timer_stop(FuriTimer* timer);

uint32_t furi_get_tick(void);
void furi_delay_tick(uint32_t ticks);
void furi_delay_ms(uint32_t milliseconds);
void furi_delay_us(uint32_t microseconds);
