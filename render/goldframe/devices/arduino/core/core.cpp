/* The Arduino core's functions, on those of gf_device.h. One unit is the quickest to build. */
#define GF_REGISTER volatile
#include "avr/io.h"

#include "Arduino.h"
#include "EEPROM.h"
#include "SPI.h"
#include "Wire.h"
#include "gf_device.h"

#define BEFORE_THE_SKETCH __attribute__((init_priority(200)))

/* Each uses those above it. */
/* clang-format off */
#include "parts/string.h"
#include "parts/streams.h"
#include "parts/pins.h"
#include "parts/buses.h"
/* clang-format on */

unsigned long millis(void) {
    return gf_millis();
}

unsigned long micros(void) {
    return gf_micros();
}

void delay(unsigned long ms) {
    gf_sleep(ms);
}

/* A display's driver may ask for 0 after every byte. */
void delayMicroseconds(unsigned int us) {
    if(us) gf_sleep_us(us);
}

__attribute__((weak)) void yield(void) {
    gf_sleep(0);
}

long map(long x, long from_low, long from_high, long to_low, long to_high) {
    return to_low + (x - from_low) * (to_high - to_low) / (from_high - from_low);
}

/* Park and Miller's minimal standard generator. */
enum { MODULUS = 0x7FFFFFFF, MULTIPLIER = 16807 };
static uint64_t last_random = 1;

void randomSeed(unsigned long seed) {
    if((uint32_t)seed % MODULUS) last_random = (uint32_t)seed % MODULUS;
}

long random(long end) {
    if(!end) return 0;
    last_random = last_random * MULTIPLIER % MODULUS;
    return (long)last_random % end;
}

long random(long start, long end) {
    return start < end ? start + random(end - start) : start;
}

uint8_t* gf_eeprom_at(uintptr_t address, size_t size) {
    static uint8_t bytes[E2END + 1];
    static const void* erased = memset(bytes, 0xFF, sizeof bytes);
    if(address >= EEPROM.length() || size > EEPROM.length() - address)
        gf_fail((String("went past the EEPROM's ") + EEPROM.length() + " bytes, at address " +
                 (long)address)
                    .c_str());
    return bytes + address;
}

/* `code` is the statement as it is written, with its quotes and its operands. */
void gf_assembly_reached(const char* code) {
    String rest = String(code).substring(0, String(code).indexOf(':'));
    for(const char* idle :
        (const char* const[]){"nop", "wdr", "sei", "cli", "\\n", "\\t", "\"", ";", " "})
        rest.replace(idle, "");
    if(!rest.isEmpty())
        gf_fail("reached assembly for the device, which a GF_HOOK on its function must replace,");
}

__attribute__((weak)) void init(void) {
}

__attribute__((weak)) int main(void) {
    setup();
    for(;; gf_sleep(0))
        loop();
}
