/* A small Arduino core for running sketches in goldframe, written from the documented API. */
#ifndef Arduino_h
#define Arduino_h

/* A PC's C library has these names, which sketches use for variables. */
#define y0 gf_libc_y0
#define y1 gf_libc_y1
#define yn gf_libc_yn
#define j0 gf_libc_j0
#define j1 gf_libc_j1
#define jn gf_libc_jn
#define gamma gf_libc_gamma
#define index gf_libc_index
#include <ctype.h>
#include <inttypes.h>
#include <limits.h>
#include <math.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#undef y0
#undef y1
#undef yn
#undef j0
#undef j1
#undef jn
#undef gamma
#undef index

#include "avr/pgmspace.h"
#include "binary.h"
#include "pins_arduino.h"

typedef bool boolean;
typedef uint8_t byte;
typedef uint16_t word;

#ifndef F_CPU
#define F_CPU 16000000L
#endif
#define LOW 0
#define HIGH 1
#define INPUT 0
#define OUTPUT 1
#define INPUT_PULLUP 2
#define INPUT_PULLDOWN 3
#define CHANGE 1
#define FALLING 2
#define RISING 3
#define LSBFIRST 0
#define MSBFIRST 1
#define EXTERNAL 0
#define DEFAULT 1
#define INTERNAL 3
#define IRAM_ATTR
#define ICACHE_RAM_ATTR

#define PI 3.141592653589793
#define HALF_PI (PI / 2)
#define TWO_PI (PI * 2)
#define DEG_TO_RAD (PI / 180)
#define RAD_TO_DEG (180 / PI)
#define EULER 2.718281828459045
#define radians(angle) ((angle) * DEG_TO_RAD)
#define degrees(angle) ((angle) * RAD_TO_DEG)
#define sq(x) ((x) * (x))
#define constrain(x, least, most) ((x) < (least) ? (least) : (x) > (most) ? (most) : (x))
#define clockCyclesPerMicrosecond() (F_CPU / 1000000L)

#define _BV(n) (1 << (n))
#define bit(n) (1UL << (n))
#define bitRead(x, n) (((x) >> (n)) & 1)
#define bitSet(x, n) ((x) |= bit(n))
#define bitClear(x, n) ((x) &= ~bit(n))
#define bitToggle(x, n) ((x) ^= bit(n))
#define bitWrite(x, n, is_set) ((is_set) ? bitSet(x, n) : bitClear(x, n))
#define lowByte(x) ((uint8_t)(x))
#define highByte(x) ((uint8_t)((x) >> 8))

#ifdef __cplusplus
extern "C" {
#endif

void setup(void);
void loop(void);
void init(void);
void yield(void);

unsigned long millis(void);
unsigned long micros(void);
void delay(unsigned long ms);
void delayMicroseconds(unsigned int us);

void pinMode(uint8_t pin, uint8_t mode);
void digitalWrite(uint8_t pin, uint8_t level);
int digitalRead(uint8_t pin);
int analogRead(uint8_t pin);
void analogWrite(uint8_t pin, int value);
void analogReference(uint8_t source);
void analogReadResolution(int bits);
void analogWriteResolution(int bits);
void shiftOut(uint8_t data_pin, uint8_t clock_pin, uint8_t order, uint8_t value);
uint8_t shiftIn(uint8_t data_pin, uint8_t clock_pin, uint8_t order);

void attachInterrupt(uint8_t interrupt, void (*handler)(void), int mode);
void detachInterrupt(uint8_t interrupt);
void interrupts(void);
void noInterrupts(void);
#define sei() interrupts()
#define cli() noInterrupts()

char* itoa(int value, char* text, int base);
char* ltoa(long value, char* text, int base);
char* utoa(unsigned value, char* text, int base);
char* ultoa(unsigned long value, char* text, int base);
char* dtostrf(double value, signed char width, unsigned char decimals, char* text);
char* strupr(char* text);
char* strlwr(char* text);
#define strlcpy(to, from, size) ((size_t)snprintf(to, size, "%s", from))

#ifndef __cplusplus
#define min(a, b) ((a) < (b) ? (a) : (b))
#define max(a, b) ((a) > (b) ? (a) : (b))
#else
}

#include "HardwareSerial.h"
#include "WCharacter.h"

/* As macros, these would break the headers of C++. */
template <class A, class B> constexpr auto min(A a, B b) {
    return a < b ? a : b;
}
template <class A, class B> constexpr auto max(A a, B b) {
    return a > b ? a : b;
}
constexpr unsigned abs(unsigned x) {
    return x;
}
constexpr unsigned long abs(unsigned long x) {
    return x;
}

constexpr uint16_t makeWord(uint16_t value) {
    return value;
}
constexpr uint16_t makeWord(uint8_t high, uint8_t low) {
    return high << 8 | low;
}
#define word(...) makeWord(__VA_ARGS__)

long map(long x, long from_low, long from_high, long to_low, long to_high);
long random(long end);
long random(long start, long end);
void randomSeed(unsigned long seed);
void tone(uint8_t pin, unsigned int frequency, unsigned long ms = 0);
void noTone(uint8_t pin);
unsigned long pulseIn(uint8_t pin, uint8_t level, unsigned long timeout_us = 1000000);
#define pulseInLong pulseIn
#endif

#if GF_BOARD != GF_BOARD_PLAIN
#include "avr/io.h"
#endif
#include "gf_assembly.h"

#endif
