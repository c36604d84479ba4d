// The part of the firmware's core that the app uses, as API 87.1 declares it.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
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

typedef enum { FuriSignalExit, FuriSignalCustom = 100 } FuriSignal;

typedef struct FuriMessageQueue FuriMessageQueue;
typedef struct FuriMutex FuriMutex;
typedef struct FuriThread FuriThread;

typedef bool (*FuriThreadSignalCallback)(uint32_t signal, void* arg, void* context);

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

FuriThread* furi_thread_get_current(void);
void furi_thread_set_signal_callback(
    FuriThread* thread, FuriThreadSignalCallback callback, void* context);

uint32_t furi_get_tick(void);
