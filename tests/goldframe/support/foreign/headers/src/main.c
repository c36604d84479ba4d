#include "hardware.h"

#include <signal.h>

void HAL_SPI_Transmit(const uint8_t* data, int size);
void HAL_TIM_Callback(void);
extern uint32_t SystemCoreClock;
extern volatile uint8_t backlight_duty;
extern const uint8_t calibration[];
int step(int by);
int write(int value);

uint8_t pixels[1];
void (*volatile on_timer)(void) = HAL_TIM_Callback;

void send_frame(void) {
    HAL_SPI_Transmit(pixels, sizeof pixels);
}

void run_callback(void) {
    on_timer();
}

void show_clock(void) {
    pixels[0] = (uint8_t)SystemCoreClock;
}

void set_backlight(void) {
    backlight_duty = 9;
}

void show_calibration(int index) {
    pixels[0] = calibration[index];
}

void follow_null(void) {
    uint8_t* volatile nowhere = 0;
    pixels[0] = *nowhere;
}

void raise_fault(void) {
    raise(SIGSEGV);
}

int call_own_names(void) {
    return step(write(1));
}

/* More than lld names at once. */
#define FIVE(X, n) X(n##0) X(n##1) X(n##2) X(n##3) X(n##4)
#define MANY(X) FIVE(X, 1) FIVE(X, 2) FIVE(X, 3) FIVE(X, 4) FIVE(X, 5)
#define START(n)            \
    void HAL_Init##n(void); \
    HAL_Init##n();

int main(void) {
    MANY(START)
    for(;;)
        send_frame();
}
