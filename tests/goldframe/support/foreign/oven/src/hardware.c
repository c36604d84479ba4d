#include "oven.h"

#include <stdio.h>

#define STATUS (*(volatile uint32_t*)0x40021000)
#define SETTINGS ((const volatile uint8_t*)0x0800fc00)

typedef struct {
    long low, high;
} Pair;

typedef struct {
    int values[9];
} Curve;

int HAL_Init(void);
float HAL_ReadVolts(void);
double adc_scale(double value);
Pair adc_limits(void);
Curve adc_curve(void);
long double adc_total(void);
int on_door(void);
int heater_is_ready(void);
uint32_t HAL_GetTick(void);
int* sensor_open(void);
void never_reached(void);
extern uint32_t SystemCoreClock;

uint8_t pixels[32];
int (*volatile door_handler)(void) = on_door;

int HAL_Defined(void) {
    return 7;
}

__attribute__((noinline)) static void soil_stack(void) {
    volatile char bytes[400];
    for(int i = 0; i < 400; i++)
        bytes[i] = 0x55;
}

__attribute__((noinline)) static int read_curve(void) {
    Curve curve = adc_curve();
    return curve.values[0] | curve.values[8] | (adc_total() != 0);
}

int has_curve(void) {
    soil_stack();
    return read_curve();
}

int boot(void) {
    if(pixels[31]) never_reached();
    int sum = HAL_Init() + (int)HAL_ReadVolts() + (int)adc_scale(pixels[0] + 2.5);
    Pair limits = adc_limits();
    return sum + limits.low + limits.high + door_handler() + SystemCoreClock++ + HAL_Defined();
}

void wait_for_heat(void) {
    while(!heater_is_ready()) {
    }
    for(uint32_t start = HAL_GetTick(); HAL_GetTick() - start < 100;) {
    }
    HAL_Init();
}

void follow_missing_pointer(void) {
    pixels[0] = *sensor_open();
}

void print_much(void) {
    HAL_Init();
    for(int i = 0; i < 5000; i++)
        fputs("a line of the app's own log\n", stderr);
}

int read_hardware(void) {
    return STATUS++ + SETTINGS[0];
}
