/* The hardware of an imaginary board. Only SysTick is as on a real Cortex-M. */
#include "hal.h"

#define REGISTER(address) (*(volatile uint32_t*)(address))
#define SYSTICK_CONTROL REGISTER(0xE000E010)
#define SYSTICK_RELOAD REGISTER(0xE000E014)
#define PINS_IN REGISTER(0x40000000)
#define BUZZER REGISTER(0x40000004)
#define BATTERY REGISTER(0x40000008)
#define SPI_DATA REGISTER(0x40001000)
#define SPI_BUSY REGISTER(0x40001004)
#define EEPROM_LANGUAGE REGISTER(0x08080000)

enum { CYCLES_A_MS = 8000 };

static volatile uint32_t uptime_ms;

void SysTick_Handler(void) {
    if(++uptime_ms % TICK_MS == 0) timer_interrupt();
}

void hal_init(void) {
    SYSTICK_RELOAD = CYCLES_A_MS - 1;
    SYSTICK_CONTROL = 7;
}

void hal_delay(uint32_t ms) {
    for(uint32_t start = uptime_ms; uptime_ms - start < ms;)
        __asm__ volatile("wfi");
}

bool hal_button_is_down(int button) {
    return !(PINS_IN >> button & 1);
}

int hal_saved_language(void) {
    return (int)EEPROM_LANGUAGE;
}

int hal_battery_percent(void) {
    return (int)BATTERY;
}

void hal_buzzer(bool is_on) {
    BUZZER = is_on;
}

void hal_display_send(const uint8_t* pixels, int length) {
    while(length--) {
        SPI_DATA = *pixels++;
        while(SPI_BUSY) {
        }
    }
}
