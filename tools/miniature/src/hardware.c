// There is no hardware, so each of these crashes unless goldframe has taken its place.
#include "hardware.h"

#pragma GCC diagnostic ignored "-Wunused-parameter"
#define ABSENT furi_crash(__func__);

uint32_t SystemCoreClock;

// clang-format off
void furi_hal_clock_init(void) { ABSENT }
void* furi_hal_memory_alloc(size_t size) { ABSENT }
void furi_hal_mpu_set_stack_protection(void* stack) { ABSENT }
void furi_hal_power_reset(void) { ABSENT }
uint32_t furi_hal_random_get(void) { ABSENT }
void furi_hal_random_fill_buf(uint8_t* buffer, uint32_t size) { ABSENT }
void furi_hal_rtc_get_datetime(DateTime* datetime) { ABSENT }
void furi_hal_rtc_set_datetime(DateTime* datetime) { ABSENT }
bool furi_hal_sd_is_present(void) { ABSENT }
FuriStatus furi_hal_sd_info(FuriHalSdInfo* info) { ABSENT }
FuriStatus furi_hal_sd_read_blocks(void* buffer, uint32_t sector, uint32_t count) { ABSENT }
FuriStatus furi_hal_sd_write_blocks(const void* buffer, uint32_t sector, uint32_t count) { ABSENT }
void furi_hal_subghz_rx(void) { ABSENT }
bool furi_hal_subghz_rx_pipe_not_empty(void) { ABSENT }
void furi_log_tx(const void* data, size_t size) { ABSENT }
void u8g2_SendBuffer(void* u8g2) { ABSENT }
void vPortSuppressTicksAndSleep(uint32_t ticks) { ABSENT }
// clang-format on

// goldframe only looks at the arguments of these two.

void furi_hal_gpio_add_int_callback(const GpioPin* gpio, void (*handler)(void*), void* context) {
}

WATCHED void __furi_crash_implementation(void) {
    for(;;) {
    }
}

void furi_delay_us(uint32_t microseconds) {
    volatile const uint32_t* cycles = (uint32_t*)0xE0001004;
    for(uint32_t start = *cycles; *cycles - start < microseconds * (SystemCoreClock / 1000000);) {
    }
}

int rand(void) {
    return furi_hal_random_get() & RAND_MAX;
}
