// What goldframe has to replace or to watch.
#pragma once

#include <furi_hal.h>

// For a function whose calls goldframe has to see, with the arguments that it declares.
#define WATCHED __attribute__((noipa))

typedef struct {
    uint32_t unused[9];
    volatile uint32_t IDR;
} GPIO_TypeDef;

typedef struct {
    uint32_t pin;
    GPIO_TypeDef* port;
} GpioPin;

typedef struct {
    uint16_t logical_block_size, block_size;
    uint32_t logical_block_count;
    uint64_t capacity;
} FuriHalSdInfo;

extern uint32_t SystemCoreClock;

void furi_hal_clock_init(void);
void* furi_hal_memory_alloc(size_t size);
void furi_hal_mpu_set_stack_protection(void* stack);
void furi_hal_gpio_add_int_callback(const GpioPin* gpio, void (*handler)(void*), void* context);
bool furi_hal_sd_is_present(void);
FuriStatus furi_hal_sd_info(FuriHalSdInfo* info);
FuriStatus furi_hal_sd_read_blocks(void* buffer, uint32_t sector, uint32_t count);
FuriStatus furi_hal_sd_write_blocks(const void* buffer, uint32_t sector, uint32_t count);
void furi_log_tx(const void* data, size_t size);
void u8g2_SendBuffer(void* u8g2);
void vPortSuppressTicksAndSleep(uint32_t ticks);
