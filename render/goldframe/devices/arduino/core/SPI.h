#pragma once

#include "Arduino.h"

#define SPI_HAS_TRANSACTION 1
#define SPI_MODE0 0
#define SPI_MODE1 4
#define SPI_MODE2 8
#define SPI_MODE3 12
#define SPI_CLOCK_DIV4 0
#define SPI_CLOCK_DIV16 1
#define SPI_CLOCK_DIV64 2
#define SPI_CLOCK_DIV128 3
#define SPI_CLOCK_DIV2 4
#define SPI_CLOCK_DIV8 5
#define SPI_CLOCK_DIV32 6

typedef uint8_t BitOrder;

struct SPISettings {
    SPISettings(uint32_t = 0, uint8_t = MSBFIRST, uint8_t = SPI_MODE0) {
    }
};

/* All that is read is zero. */
class SPIClass {
  public:
    void begin(int = 0, int = 0, int = 0, int = 0) {
    }
    void end() {
    }
    void beginTransaction(SPISettings) {
    }
    void endTransaction() {
    }
    void usingInterrupt(int) {
    }
    void setBitOrder(uint8_t) {
    }
    void setDataMode(uint8_t) {
    }
    void setClockDivider(uint8_t) {
    }

    uint8_t transfer(uint8_t byte);
    uint16_t transfer16(uint16_t value) {
        transfer(highByte(value));
        return transfer(lowByte(value));
    }
    void transfer(void* bytes, size_t count) {
        for(uint8_t* at = (uint8_t*)bytes; count--; at++)
            *at = transfer(*at);
    }
};

extern SPIClass SPI, SPI1;
