/* Wire and SPI, which lead to screen.controller if the config has one. A transfer takes no time.
 */

#ifdef GOLDFRAME_CONTROLLER
#include "gf_controller.h"
#else
#define gf_controller_i2c_start() ((void)0)
#define gf_controller_i2c_byte(byte) ((void)0)
#define gf_controller_spi(is_data, bytes, count) ((void)0)
#endif

/* The two addresses that an SSD1306 or SH1106 can have. */
static bool is_display(int address) {
    return address == 0x3C || address == 0x3D;
}

void TwoWire::beginTransmission(int to) {
    address = to;
    if(is_display(address)) gf_controller_i2c_start();
}

size_t TwoWire::write(uint8_t byte) {
    if(is_display(address)) gf_controller_i2c_byte(byte);
    return 1;
}

uint8_t TwoWire::endTransmission(bool) {
    return address = 0;
}

size_t TwoWire::requestFrom(int, size_t count, bool) {
    return unread = (int)count;
}

/* The pins of device.spi, each of which is -1 if it is not given. */
static const struct {
    int dc, cs, clock, data;
} spi_pins = {GF_SPI_PINS};

static bool is_high(int pin) {
    return pin >= 0 && pins[pin].is_high;
}

uint8_t SPIClass::transfer(uint8_t byte) {
    if(spi_pins.dc >= 0 && !is_high(spi_pins.cs))
        gf_controller_spi(is_high(spi_pins.dc), &byte, 1);
    return 0;
}

/* A driver may send the bits itself, highest first. */
static void on_rising_edge(uint8_t pin) {
    static uint8_t byte, count;
    if(pin == spi_pins.cs) count = 0;
    if(pin != spi_pins.clock || is_high(spi_pins.cs)) return;
    byte = byte << 1 | is_high(spi_pins.data);
    if(++count % 8 == 0) SPI.transfer(byte);
}

BEFORE_THE_SKETCH TwoWire Wire, Wire1;
SPIClass SPI, SPI1;
